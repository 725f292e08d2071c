#pragma once

#include "runtime/core/result.h"

#include <QString>

namespace triptych {

/// Also reads what is compiled into the program.
Result<std::string> readFile(const QString& path);
/// Replaces the file in one step, or leaves it as it was. It keeps its permissions, and a link stays a link.
Result<> writeFile(const QString& path, std::string_view bytes);

struct OutputFile {
    QString path;
    std::string bytes;
};
/// Files that belong together. All are written out before the first takes its place, so a full disk replaces none.
Result<> writeFiles(const std::vector<OutputFile>& files);

// As in loading.h
std::string folderOf(const QString& path);
QString realPath(const QString& path);

/// Tells whether bytes have changed: their number plus one, over their CRC-32. It is no defence against bytes that are
/// made to match.
enum class Digest : std::uint64_t { None };
Digest digestOf(std::string_view bytes);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace triptych
