#pragma once

#include "editor/document/disk.h"
#include "editor/modes/iso/tiled/tile_data.h"
#include "runtime/gl/images.h"
#include "runtime/modes/iso/picture/baking.h"

#include <QStringList>

#include <deque>
#include <map>

// The images that an export writes.

namespace triptych::iso::tiled {

/// Gathers the images that an export needs beside its map. They replace only those that an export has written.
class ImageWriter {
public:
    explicit ImageWriter(const QString& mapPath);

    [[nodiscard]] const std::string& folder() const { return folder_; }
    /// Sets "image" and its size. One of the built-in images is saved first.
    void refer(Record& holder, const ImageFile& file);
    void add(Record& holder, const QString& name, const QImage& image);
    [[nodiscard]] const QStringList& written() const { return written_; }
    [[nodiscard]] const std::vector<OutputFile>& files() const { return files_; }

private:
    std::string folder_;
    QString stem_;
    QStringList written_;
    std::vector<OutputFile> files_;
    std::deque<ImageStandIn> standIns_;
    std::map<QString, QString> saved_;
};

/// A tileset of pictures that are in none of the level's own: cliffs, ramps, shading, and objects.
class GeneratedSheet {
public:
    struct Part {
        const Sprite* sprite;
        int x;
        int y;
        auto operator<=>(const Part&) const = default; // NOLINT(modernize-use-nullptr): the compiler's own 0
    };
    /// Each is a tag's name and its value.
    using Notes = std::vector<std::pair<std::string_view, std::variant<int, std::string>>>;

    /// The id of the tile that shows these parts.
    int idOf(const std::vector<Part>& parts, const Notes& notes);
    [[nodiscard]] int count() const { return countOf(tiles_); }
    /// What each tile takes around its anchor. It grows with the tiles.
    [[nodiscard]] IRect frame() const;
    /// `pivot` is the point of a frame of this size that Tiled lays where we have the anchor.
    [[nodiscard]] Node write(ImageWriter& images, const char* name, Gid firstGid,
                             const std::function<IVec2(IVec2)>& pivot) const;

private:
    std::map<std::pair<std::vector<Part>, Notes>, int> tiles_;
    IRect covered_{{-1, -1}, {1, 1}};
};

} // namespace triptych::iso::tiled
