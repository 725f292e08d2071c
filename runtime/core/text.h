#pragma once

#include <concepts>
#include <string>
#include <string_view>
#include <vector>

namespace triptych {

/// Words for the user. They are translated when shown, so they can be made anywhere, with or without Qt.
class Text {
public:
    Text() = default;
    explicit Text(const char* source, const char* meaning = nullptr) : source_(source), meaning_(meaning) {}

    /// Words that are the user's own, and so never translated.
    static Text verbatim(std::string_view words);

    /// Fills the next of %1 to %9. What is filled in is never searched for more placeholders.
    [[nodiscard]] Text arg(std::string_view value) const;
    [[nodiscard]] Text arg(const Text& value) const { return arg(value.str()); }
    [[nodiscard]] Text arg(double value) const;
    template <std::integral T>
    [[nodiscard]] Text arg(T value) const {
        return arg(std::to_string(value));
    }

    [[nodiscard]] bool empty() const { return source_ == nullptr; }
    [[nodiscard]] std::string str() const;

private:
    const char* source_ = nullptr;
    const char* meaning_ = nullptr;
    std::vector<std::string> args_;
};

/// `meaning` tells translators apart two uses of one English word.
inline Text tr(const char* source, const char* meaning = nullptr) {
    return Text(source, meaning);
}

using Translator = std::string (*)(const char* source, const char* meaning);
void setTranslator(Translator translator);

/// The shortest digits that read back as the same number, whatever the locale.
std::string formatNumber(double value);
bool equalIgnoringCase(std::string_view a, std::string_view b);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
/// How many letters must be added, removed or changed to turn one word into the other.
int editDistance(std::string_view a, std::string_view b);

} // namespace triptych
