#include "runtime/core/text.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <charconv>
#include <numeric>

namespace triptych {
namespace {

std::atomic<Translator> activeTranslator = nullptr;
constexpr const char* verbatimSource = "%1";

char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

Text Text::verbatim(std::string_view words) {
    return Text(verbatimSource).arg(words);
}

Text Text::arg(std::string_view value) const {
    Text filled = *this;
    filled.args_.emplace_back(value);
    return filled;
}

Text Text::arg(double value) const {
    return arg(formatNumber(value));
}

std::string Text::str() const {
    if (empty())
        return {};
    const Translator translate = activeTranslator;
    const std::string pattern = translate && source_ != verbatimSource ? translate(source_, meaning_) : source_;
    std::string out;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < args_.size()) {
            out += args_[index];
            ++i;
        } else {
            out += pattern[i];
        }
    }
    return out;
}

void setTranslator(Translator translator) {
    activeTranslator = translator;
}

std::string formatNumber(double value) {
    std::array<char, 32> digits{};
    char* const last = digits.data() + digits.size();
    // Plain digits where they are short: the shortest form of 100000 is 1e+05.
    auto written = std::to_chars(digits.data(), last, value + 0.0, std::chars_format::fixed);
    if (written.ec != std::errc{})
        written = std::to_chars(digits.data(), last, value);
    return {digits.data(), written.ptr};
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return asciiLower(x) == asciiLower(y); });
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
    std::string out;
    for (std::size_t i = 0; i < parts.size(); ++i)
        out.append(i > 0 ? separator : "").append(parts[i]);
    return out;
}

int editDistance(std::string_view a, std::string_view b) {
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        int diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const int changed = diagonal + (asciiLower(letter) == asciiLower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({changed, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace triptych
