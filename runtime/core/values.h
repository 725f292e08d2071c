#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace triptych {

/// Names a thing in a level for as long as it exists.
struct Id {
    std::string text;

    /// Random, so that things added on two git branches do not share one.
    static Id fresh();
    static Id fromBits(std::uint64_t bits);
    [[nodiscard]] bool empty() const { return text.empty(); }
    bool operator==(const Id&) const = default;
    bool operator<(const Id& other) const { return text < other.text; }
};

struct Seed {
    std::uint64_t value = 1;

    static Seed fresh();
    static std::optional<Seed> parse(std::string_view digits);
    bool operator==(const Seed&) const = default;
};

struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Colour rgb(std::uint32_t hex, std::uint8_t opacity = 255) {
        return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8),
                static_cast<std::uint8_t>(hex), opacity};
    }
    /// Reads "#rrggbb".
    static std::optional<Colour> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] Colour faded(double share) const;
    bool operator==(const Colour&) const = default;
};

/// A picture on disk, or one of ours ("builtin:iso/meadow"). Absolute in memory, so that Save As and undo cannot
/// break it; relative to the level in a file. UTF-8, with forward slashes.
struct ImageFile {
    static constexpr std::string_view builtinPrefix = "builtin:";
    std::string path;
    /// Pixels of this colour are clear. It is stored by whatever names the image, not with the path.
    std::optional<Colour> key{};

    [[nodiscard]] bool builtin() const { return path.starts_with(builtinPrefix); }
    static ImageFile resolved(std::string_view stored, const std::string& folder);
    [[nodiscard]] std::string relativeTo(const std::string& folder) const;
    bool operator==(const ImageFile&) const = default;
};

/// Any other file that a level names, such as the next level. Its path is held as an image's is.
struct LinkedFile {
    std::string path;
    bool operator==(const LinkedFile&) const = default;
};

/// The lowest `digits` hexadecimal digits.
std::string toHex(std::uint64_t bits, int digits);

} // namespace triptych
