#include "runtime/core/values.h"

#include "runtime/core/maths.h"
#include "runtime/core/paths.h"

#include <charconv>
#include <random>

namespace triptych {
namespace {

std::uint64_t freshBits() {
    thread_local std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

template <class T>
std::optional<T> parseWhole(std::string_view digits, int base) {
    T value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value, base);
    return error == std::errc{} && end == last ? std::optional(value) : std::nullopt;
}

} // namespace

std::string toHex(std::uint64_t bits, int digits) {
    std::string text;
    for (int shift = (digits - 1) * 4; shift >= 0; shift -= 4)
        text += "0123456789abcdef"[(bits >> shift) & 15];
    return text;
}

Id Id::fresh() {
    return fromBits(freshBits());
}

Id Id::fromBits(std::uint64_t bits) {
    return {toHex(bits, 12)};
}

Seed Seed::fresh() {
    return {freshBits() % 1'000'000}; // short enough to tell to a colleague
}

std::optional<Seed> Seed::parse(std::string_view digits) {
    const auto value = parseWhole<std::uint64_t>(digits, 10);
    return value ? std::optional(Seed{*value}) : std::nullopt;
}

std::optional<Colour> Colour::parse(std::string_view text) {
    if (text.size() != 7 || text[0] != '#')
        return std::nullopt;
    const auto hex = parseWhole<std::uint32_t>(text.substr(1), 16);
    return hex ? std::optional(rgb(*hex)) : std::nullopt;
}

std::string Colour::text() const {
    return std::string("#").append(toHex(red, 2)).append(toHex(green, 2)).append(toHex(blue, 2));
}

Colour Colour::faded(double share) const {
    return {red, green, blue, static_cast<std::uint8_t>(roundToInt(alpha * std::clamp(share, 0.0, 1.0)))};
}

ImageFile ImageFile::resolved(std::string_view stored, const std::string& folder) {
    ImageFile file{std::string(stored)};
    if (stored.empty() || file.builtin())
        return file;
    std::replace(file.path.begin(), file.path.end(), '\\', '/');
    return {fromPath((toPath(folder) / toPath(file.path)).lexically_normal())};
}

std::string ImageFile::relativeTo(const std::string& folder) const {
    if (path.empty() || builtin())
        return path;
    return fromPath(toPath(path).lexically_proximate(toPath(folder)));
}

} // namespace triptych
