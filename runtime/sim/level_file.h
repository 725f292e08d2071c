#pragma once

#include "runtime/schema/json.h"
#include "runtime/sim/mode.h"

namespace triptych {

constexpr std::string_view levelFormat = "triptych-level";
constexpr std::string_view libraryFormat = "triptych-library";
constexpr int levelFormatVersion = 1;

/// Reads a level or a library. `folder` is where its file is, since the paths in it are relative. A level's own
/// libraries are not read: see `loadLevelFile`.
Result<LevelPtr> readLevel(std::string_view text, const std::string& folder, Modes modes);
Result<LevelPtr> readLevel(const Node& root, const std::string& folder, Modes modes);
std::string writeLevel(const Level& level, const std::string& folder);
/// The level, with what it borrows, as a value inside another JSON object.
std::string writeNestedLevel(const Level& level, const std::string& folder);
/// The same text for all levels that play alike.
std::string playFingerprint(const Level& level);

/// Applies PATH=VALUE settings in order.
Result<LevelPtr> withSettings(const Level& level, const std::vector<std::string>& settings, const std::string& folder);
std::shared_ptr<Level> blankLibrary(const Mode& mode);
/// A playable level, made to fit the settings.
Result<LevelPtr> starterLevel(const Mode& mode, const std::vector<std::string>& settings = {},
                              const std::string& folder = {});

bool hasFormat(const Node& root, std::string_view format);
/// Checks the "format" and "version" that begin each of our files.
Result<> checkHeader(const Node& root, std::string_view format, int version, const Text& what);

std::string levelSchema(Modes modes);

} // namespace triptych
