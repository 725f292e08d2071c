#pragma once

#include <filesystem>

namespace triptych {

inline std::filesystem::path toPath(std::string_view utf8) {
    return {std::u8string(utf8.begin(), utf8.end())};
}

/// UTF-8, with forward slashes.
inline std::string fromPath(const std::filesystem::path& path) {
    const std::u8string utf8 = path.generic_u8string();
    return {utf8.begin(), utf8.end()};
}

} // namespace triptych
