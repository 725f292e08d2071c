#pragma once

#include "editor/document/exchange.h"
#include "runtime/modes/iso/level.h"
#include "tests/picture/program.h"

#include <QImage>

namespace triptych::test {

/// A folder with maps and art in it, and Tiled to hold our results against.
class TiledPeer : public Shell {
public:
    /// Draws sheet.png (8 × 4 tiles of 32 × 48, no two pixels alike), blocks.png (four cubes of 32 × 24 and a tree),
    /// deep.png (a cube of 32 × 28), spaced.png, keyed.png, sky.png, and wide.png and narrow.png for a collection.
    TiledPeer();

    static bool installed();
    /// Other people's maps. Empty if they are not here.
    static QStringList publicMaps();

    [[nodiscard]] Result<Opened> open(const QString& map, const Locator& locate = {}) const;
    [[nodiscard]] iso::IsoLevel import(const QString& map) const { return iso::asIso(*valueOf(open(map)).level); }
    Report exportTo(const iso::IsoLevel& level, const QString& map, const QString& compression = {}) const;
    /// Has Tiled open a map and save it again.
    void resave(const QString& from, const QString& to) const;
    /// A copy in this folder, less the objects that Tiled would outline or write.
    [[nodiscard]] QString withoutShapes(const QString& map) const;
    /// The share of the opaque pixels of Tiled's picture of a map that the level's picture has too, once aligned.
    [[nodiscard]] double likeness(const QString& map, const iso::IsoLevel& level) const;
    /// As it would be saved in this folder.
    [[nodiscard]] QString bytesOf(const iso::IsoLevel& level) const;
};

/// An isometric TMX map of 32 × 16 cells. What `attributes` gives replaces the usual.
QByteArray tmx(IVec2 size, const QString& content, const QString& attributes = {});
QString csvLayer(IVec2 size, const std::function<std::uint32_t(IVec2)>& gidAt, const QString& attributes = {});
/// The tileset of sheet.png, from id 1.
QString sheetTileset(const QString& content = {});
QString allOf(const Report& report);

} // namespace triptych::test
