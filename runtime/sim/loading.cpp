#include "runtime/sim/loading.h"

#include "runtime/core/paths.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <fstream>

namespace triptych {
namespace {

Result<LevelPtr> loadAsStored(const std::string& path, Modes modes) {
    // Two steps, so that the text is freed before the level is built.
    const Result<Node> root = readBytes(path).and_then(parseJson);
    const Result<LevelPtr> level = root ? readLevel(*root, folderOfFile(path), modes) : fail(root.error());
    return level ? level : failIn(path, level.error());
}

} // namespace

Result<std::string> readBytes(const std::string& path) {
    std::error_code error;
    const std::filesystem::file_status status = std::filesystem::status(toPath(path), error);
    if (is_directory(status))
        return failIn(path, {tr("this is a folder, not a file")});
    if (is_other(status))
        return failIn(path, {tr("this is a device or a pipe, not a file")});
    const std::uintmax_t size = std::filesystem::file_size(toPath(path), error);
    if (error)
        return failIn(path, {tr("cannot read the file (%1)").arg(error.message())});
    if (size > limits::fileBytes)
        return failIn(path, {tr("the file is larger than %1 MB").arg(limits::fileBytes >> 20)});
    std::ifstream file(toPath(path), std::ios::binary);
    std::string bytes;
    bytes.resize_and_overwrite(size, [&](char* data, std::size_t /*room*/) {
        return static_cast<std::size_t>(file.read(data, static_cast<std::streamsize>(size)).gcount());
    });
    if (!file.is_open() || file.bad())
        return failIn(path, {tr("cannot read the file (%1)").arg(std::generic_category().message(errno))});
    return bytes;
}

std::string realPathOf(const std::string& path) {
    std::error_code error;
    const std::filesystem::path given = std::filesystem::absolute(toPath(path), error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(given, error);
    return fromPath(error ? given : real);
}

std::string folderOfFile(const std::string& path) {
    return fromPath(toPath(realPathOf(path)).parent_path());
}

LevelPtr withLibraries(const LevelPtr& level) {
    if (level->libraries.empty())
        return level;
    const std::shared_ptr<Level> whole = level->clone();
    const std::array modes{&level->mode()};
    borrow(*whole, [&](const LinkedFile& file) { return loadAsStored(file.path, modes); });
    return whole;
}

Result<LevelPtr> loadLevelFile(const std::string& path, Modes modes) {
    return loadAsStored(path, modes).transform(withLibraries);
}

} // namespace triptych
