#pragma once

#include "editor/document/disk.h"
#include "runtime/sim/level.h"

#include <QStringList>

namespace triptych {

/// What an import or an export has to tell the designer.
struct Report {
    std::vector<Text> converted;
    /// What is kept but cannot be edited, or does not look the same on the other side.
    std::vector<Text> caveats;
};

/// Gives the place of a file that is not where it is said to be, or nothing.
using Locator = std::function<QString(const QString& missing)>;

struct Opened {
    LevelPtr level;
    /// Set if the file is another program's. It must then never be saved over.
    std::optional<Report> import{};
    QStringList missingFiles{};
    Digest digest = Digest::None;
};

/// A file that has been read, and parsed if it is JSON.
struct Source {
    QString path;
    QByteArray bytes; ///< empty once it is parsed
    Node json;
    Digest digest = Digest::None;
};

/// Another program's files, which one of the modes reads and writes.
class Exchange {
public:
    /// A part, such as a tileset, is added to a level and is not one itself.
    enum class Holds { Nothing, Level, Part };
    struct Format {
        QString suffix;
        Text name;
        /// As `convert --compress` names it. Empty for none.
        QString compression{};
    };

    virtual ~Exchange() = default;

    [[nodiscard]] virtual QString program() const = 0;
    /// Those that it writes. The first is the usual one.
    [[nodiscard]] virtual std::vector<Format> formats() const = 0;
    [[nodiscard]] virtual Holds recognise(const Source& source) const = 0;
    [[nodiscard]] virtual Result<Opened> read(const Source& source, const Locator& locate) const = 0;
    [[nodiscard]] virtual Result<Report> write(const Level& level, const QString& path, const Format& format) const = 0;
};

Result<Source> sourceOf(const QString& path, std::string_view bytes);
Result<Source> readSource(const QString& path);
/// Looks for missing files by name in these folders and below them.
Locator searchIn(const QStringList& folders);

} // namespace triptych
