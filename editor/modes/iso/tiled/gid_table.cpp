#include "editor/modes/iso/tiled/gid_table.h"

#include "editor/modes/iso/tiled/properties.h"
#include "runtime/gl/qt_types.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace triptych::iso::tiled {

Id GidTable::idFor(const Element& tileset) const {
    const Node tagged = tagOf(tileset, "id");
    // The built-in art is added later under its own ids, and must not be taken to be there already.
    static const QRegularExpression notInAnId("[^\\w-]+", QRegularExpression::UseUnicodePropertiesOption);
    const std::string stem =
        tagged.as<std::string>()
            ? *tagged.as<std::string>()
            : "tiled-" + toQt(tileset.text("name")).toLower().replace(notInAnId, "-").left(40).toStdString();
    Id id{stem};
    for (int number = 2; level_.tilesets.find(id); ++number)
        id = {stem + '-' + std::to_string(number)};
    return id;
}

/// Its cells keep their tile ids, so that an export names the same file and the same tiles again.
ReadTileset GidTable::standIn(const Element& entry) const {
    const ImageFile file = ImageFile::resolved(entry.text("source"), folderOf(entry));
    const Node named = Record().text("name", QFileInfo(toQt(file.path)).completeBaseName().toStdString()).take();
    Tileset tileset{idFor({named, {}}), *named.find("name")->as<std::string>(), file};
    tileset.tiled = AnyValue(Record().flag("source", true).take());
    return {tileset, {mostTilesAcross}};
}

void GidTable::add(const Element& entry) {
    constexpr int mostTilesets = 1000; // as a level file may hold
    if (level_.tilesets.size() == mostTilesets)
        entry.refuse(tr("this list has %1 items; the limit is %2").arg(mostTilesets + 1).arg(mostTilesets));
    const bool external = entry.has("source");
    const std::optional<Element> element = external ? reading_.open(entry, "source", "tileset") : entry;
    const std::string key = !external ? std::to_string(tilesets_.size())
                            : element ? element->file()
                                      : entry.text("source");
    if (!tilesets_.contains(key)) {
        const IVec2 cellSize(level_.look.cellWidth, level_.look.cellHeight);
        const ReadTileset& read = tilesets_[key] =
            element ? readTileset(reading_, *element, idFor(*element), cellSize) : standIn(entry);
        if (!read.generated)
            level_.tilesets.append(read.tileset);
    }
    ranges_[entry.file()][static_cast<Gid>(entry.whole("firstgid", 1, 1, idBits))] = &tilesets_[key];
}

GidTable::Tile GidTable::tileOf(Gid gid, const Element& where) const {
    static const std::map<Gid, const ReadTileset*> none;
    const auto& ranges = ranges_.contains(where.file()) ? ranges_.at(where.file()) : none;
    const auto after = ranges.upper_bound(gid & idBits);
    if (after == ranges.begin())
        where.refuse(tr("the tile %1 is in none of the map's tilesets").arg(gid & idBits));
    const auto [first, from] = *std::prev(after);
    const int id = static_cast<int>((gid & idBits) - first);
    const IVec2 place = from->numbering.placeOf(id);
    if (place.y > mostTilesAcross)
        where.refuse(tr("the tile %1 is in none of the map's tilesets").arg(gid & idBits));
    return {
        from,
        {from->tileset.id, place, (gid & flippedAcross) != 0, (gid & flippedDown) != 0, (gid & flippedDiagonally) != 0},
        from->notes.contains(id) ? &from->notes.at(id) : nullptr};
}

TileNumber GidTable::numberOf(Gid gid, const Element& where) {
    if ((gid & idBits) == 0)
        return 0;
    if (const auto found = known_.find(gid); found != known_.end())
        return found->second;
    const Tile tile = tileOf(gid, where);
    if (tile.from->generated)
        return known_[gid] =
                   static_cast<TileNumber>(tile.note ? wholeTagOf(*tile.note, "tile", maxTileNumber).value_or(0) : 0);
    if (tile.from->count && !IRect{IVec2(0), *tile.from->count}.contains(tile.reference.place) &&
        overrun_.insert(tile.from).second)
        reading_.caveat(
            tr("The layer \"%1\" has the tile %2, which is beyond the image of \"%3\". It shows as a placeholder.")
                .arg(where.text("name"))
                .arg(gid & idBits)
                .arg(tile.from->tileset.name));
    const TileNumber number = numbers_.of(tile.reference);
    if (number == 0)
        where.refuse(tr("the map uses more than %1 different tiles").arg(maxTileNumber));
    return known_[gid] = number;
}

} // namespace triptych::iso::tiled
