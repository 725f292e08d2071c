#pragma once

#include "runtime/schema/json.h"
#include "runtime/sim/mode.h"

namespace triptych {

constexpr int levelFormatVersion = 1;

/// `folder` is where the level's file is, since the paths in it are relative.
Result<LevelPtr> readLevel(std::string_view text, const std::string& folder, Modes modes);
Result<LevelPtr> readLevel(const Node& root, const std::string& folder, Modes modes);
std::string writeLevel(const Level& level, const std::string& folder);
/// The level as a value inside another JSON object.
std::string writeNestedLevel(const Level& level, const std::string& folder);
/// The same text for all levels that play alike.
std::string playFingerprint(const Level& level);

/// Applies PATH=VALUE settings in order.
Result<LevelPtr> withSettings(const Level& level, const std::vector<std::string>& settings, const std::string& folder);
/// A playable level, made to fit the settings.
Result<LevelPtr> starterLevel(const Mode& mode, const std::vector<std::string>& settings = {},
                              const std::string& folder = {});

/// Checks the "format" and "version" that begin each of our files.
Result<> checkHeader(const Node& root, std::string_view format, int version, const Text& what);

std::string levelSchema(Modes modes);

} // namespace triptych
