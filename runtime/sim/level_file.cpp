#include "runtime/sim/level_file.h"

#include "runtime/sim/library.h"

namespace triptych {
namespace {

std::string_view formatOf(const Level& level) {
    return level.isLibrary ? libraryFormat : levelFormat;
}

JsonContext contextOf(const Level& level, const std::string& folder) {
    return {folder, [&level] { return level.gridSize(); }};
}

std::string write(const Level& level, const JsonContext& context, int depth) {
    const auto quoted = [](std::string_view word) { return std::string("\"").append(word).append("\""); };
    const std::vector<RawMember> header{{"format", quoted(formatOf(level))},
                                        {"version", std::to_string(levelFormatVersion)},
                                        {"mode", quoted(level.mode().id())}};
    return writeRecord(level.storedType(), level.record(), context, header, depth);
}

} // namespace

Result<const Mode*> findMode(Modes modes, std::string_view id) {
    std::vector<std::string> ids;
    for (const Mode* mode : modes) {
        if (equalIgnoringCase(mode->id(), id))
            return mode;
        ids.emplace_back(mode->id());
    }
    return fail(tr("there is no mode \"%1\"; the modes are: %2").arg(id).arg(join(ids, ", ")));
}

bool hasFormat(const Node& root, std::string_view format) {
    const Node* given = root.find("format");
    return given && given->as<std::string>() && equalIgnoringCase(*given->as<std::string>(), format);
}

Result<> checkHeader(const Node& root, std::string_view format, int version, const Text& what) {
    if (!root.as<Node::Object>())
        return fail(tr("this is not %1: expected an object, found %2").arg(what).arg(root.describe()), "$");
    const Node* given = root.find("format");
    if (!given)
        return fail(tr("this is not %1: it lacks \"format\": \"%2\"").arg(what).arg(format), "format");
    if (!hasFormat(root, format))
        return fail(tr("this is not %1: expected \"%2\", found %3").arg(what).arg(format).arg(given->describe()),
                    "format");
    given = root.find("version");
    const auto* number = given ? given->as<std::int64_t>() : nullptr;
    if (!number || *number < 1)
        return fail(tr("expected a whole number from 1, found %1").arg(given ? given->describe() : tr("nothing")),
                    "version");
    if (*number > version)
        return fail(tr("the file is in version %1 of the format, and this Triptych reads up to version %2; "
                       "it needs a newer Triptych")
                        .arg(*number)
                        .arg(version),
                    "version");
    return {};
}

Result<LevelPtr> readLevel(const Node& root, const std::string& folder, Modes modes) {
    const bool isLibrary = hasFormat(root, libraryFormat);
    if (auto header =
            checkHeader(root, isLibrary ? libraryFormat : levelFormat, levelFormatVersion, tr("a Triptych level"));
        !header)
        return fail(header.error());
    const Node* id = root.find("mode");
    if (!id || !id->as<std::string>())
        return fail(tr("expected the name of a mode, found %1").arg(id ? id->describe() : tr("nothing")), "mode");
    const auto mode = findMode(modes, *id->as<std::string>());
    if (!mode)
        return fail(mode.error().cause, "mode");
    const std::shared_ptr<Level> level = (*mode)->blank();
    level->isLibrary = isLibrary;
    return readRecord(root, level->storedType(), level->record(), contextOf(*level, folder),
                      {"format", "version", "mode"})
        .transform([&] { return LevelPtr(level); });
}

Result<LevelPtr> readLevel(std::string_view text, const std::string& folder, Modes modes) {
    return parseJson(text).and_then([&](const Node& root) { return readLevel(root, folder, modes); });
}

std::string writeLevel(const Level& level, const std::string& folder) {
    return write(*withoutBorrowed(level), contextOf(level, folder), 0) + "\n";
}

std::string writeNestedLevel(const Level& level, const std::string& folder) {
    return write(*standalone(level), contextOf(level, folder), 1);
}

std::string playFingerprint(const Level& level) {
    JsonContext context = contextOf(level, {});
    context.playOnly = true;
    return write(level, context, 0);
}

Result<LevelPtr> withSettings(const Level& level, const std::vector<std::string>& settings, const std::string& folder) {
    std::shared_ptr<Level> changed = level.clone();
    for (const std::string& setting : settings)
        if (auto done = assign(setting, changed->storedType(), changed->record(), contextOf(*changed, folder)); !done)
            return failIn("--set " + setting, done.error());
    return changed;
}

std::shared_ptr<Level> blankLibrary(const Mode& mode) {
    std::shared_ptr<Level> library = mode.blank();
    library->isLibrary = true;
    return library;
}

Result<LevelPtr> starterLevel(const Mode& mode, const std::vector<std::string>& settings, const std::string& folder) {
    // Settings shape what is made, and may also change what has been made, so they are applied before and after.
    // Only the second time can tell a wrong path from one that does not exist yet.
    const std::shared_ptr<Level> level = mode.blank();
    for (const std::string& setting : settings)
        static_cast<void>(assign(setting, level->type(), level->record(), contextOf(*level, folder)));
    mode.furnish(*level);
    return withSettings(*level, settings, folder);
}

std::string levelSchema(Modes modes) {
    const auto word = [](std::string_view text) { return Node{std::string(text)}; };
    const auto object = [](Node::Object members) { return Node{std::move(members)}; };
    Node::Array alternatives;
    for (const Mode* mode : modes) {
        for (const LevelPtr& blank : {LevelPtr(mode->blank()), LevelPtr(blankLibrary(*mode))}) {
            Node schema = schemaOf(blank->storedType());
            auto& members = std::get<Node::Object>(schema.value);
            auto& properties = std::get<Node::Object>(members.back().value.value);
            properties.insert(properties.begin(), {{"format", object({{"const", word(formatOf(*blank))}})},
                                                   {"mode", object({{"const", word(mode->id())}})}});
            alternatives.push_back(std::move(schema));
        }
    }
    return writeIndented(object({
        {"$schema", word("https://json-schema.org/draft/2020-12/schema")},
        {"title", word("Triptych level or library")},
        {"type", word("object")},
        {"required", {Node::Array{word("format"), word("version"), word("mode")}}},
        {"properties", object({{"version", object({{"const", {std::int64_t{levelFormatVersion}}}})}})},
        {"oneOf", {std::move(alternatives)}},
    }));
}

} // namespace triptych
