#include "runtime/modes/iso/tileset.h"

namespace triptych::iso {

Marks TerrainSet::marksOf(IVec2 place) const {
    Marks found{};
    for (int part = 0; part < 4 && place.y >= 0 && place.y < marks.size() && place.x >= 0; ++part)
        if (const int index = 4 * place.x + part;
            index < marks[place.y].size() && marks[place.y][index] <= terrains.size())
            found[toIndex(part)] = marks[place.y][index];
    return found;
}

void TerrainSet::setMarks(IVec2 place, const Marks& wanted) {
    while (marks.size() <= place.y)
        marks.append({});
    List<int>& row = marks.edit(place.y);
    while (row.size() < 4 * (place.x + 1))
        row.append(0);
    for (int part = 0; part < 4; ++part)
        row.edit(4 * place.x + part) = wanted[toIndex(part)];
    // No unmarked tiles at the ends, so that the same marks are always stored alike.
    while (!row.empty() && marksOf({(row.size() - 1) / 4, place.y}) == Marks{})
        row.remove(row.size() - 1);
    while (!marks.empty() && marks[marks.size() - 1].empty())
        marks.remove(marks.size() - 1);
}

void TerrainSet::forEachMarked(const std::function<void(IVec2, const Marks&)>& visit) const {
    for (int y = 0; y < marks.size(); ++y)
        for (int x = 0; 4 * x < marks[y].size(); ++x)
            if (const Marks found = marksOf({x, y}); found != Marks{})
                visit({x, y}, found);
}

IVec2 Tileset::tileCount(IVec2 imageSize) const {
    IVec2 count = glm::max(IVec2(0), (imageSize - margin + spacing) / (tileSize + spacing));
    for (const TileTraits& traits : collection() ? tiles : List<TileTraits>())
        count = glm::max(count, traits.image.path.empty() ? IVec2(0) : traits.place + 1);
    return count;
}

TraitTable::TraitTable(Tileset tileset) : tileset_(std::move(tileset)) {
    for (const TileTraits& traits : tileset_.tiles)
        traits_.emplace(traits.place, traits);
    for (const TerrainSet& set : tileset_.terrainSets) {
        std::map<int, TileTraits> plain;
        set.forEachMarked([&](IVec2 place, const Marks& marks) {
            if (std::ranges::count(marks, marks[0]) == 4)
                plain.emplace(marks[0], at(place));
        });
        set.forEachMarked([&](IVec2 place, const Marks& marks) {
            // Of two that cover as much, the earlier terrain counts.
            const int most = std::ranges::max(
                marks, {}, [&](int mark) { return std::tuple(mark > 0, std::ranges::count(marks, mark), -mark); });
            if (const auto model = plain.find(most); model != plain.end())
                traits_.emplace(place,
                                TileTraits{place, model->second.form, model->second.footing, model->second.cliff});
        });
    }
}

TileTraits TraitTable::at(IVec2 place) const {
    const auto found = traits_.find(place);
    return found == traits_.end() ? TileTraits{place} : found->second;
}

bool TraitTable::isBlock(IVec2 place) const {
    const TileForm form = at(place).form;
    return form == TileForm::AsTileset ? tileset_.blocks : form == TileForm::Block;
}

TileSource TraitTable::sourceOf(IVec2 place, IVec2 imageSize) const {
    const TileTraits traits = at(place);
    const IVec2 anchor = tileset_.anchor + traits.shift;
    const IRect whole{IVec2(0), imageSize};
    const IRect part =
        traits.cutSize == IVec2(0) ? whole : IRect::at(traits.cutFrom, traits.cutSize).intersected(whole);
    // An image of a collection stands at the bottom of the tile's frame, in the middle.
    if (const IVec2 spare = tileset_.tileSize - part.size(); tileset_.collection())
        return {part.empty() ? IRect{} : part, anchor - IVec2(spare.x / 2, spare.y)};
    return {IRect{IVec2(0), tileset_.tileCount(imageSize)}.contains(place) ? tileset_.tileRect(place) : IRect{},
            anchor};
}

void editTraits(Tileset& tileset, IVec2 place, const std::function<void(TileTraits&)>& change) {
    TileTraits traits = TraitTable(tileset).at(place);
    change(traits);
    const auto isIt = [&](const TileTraits& other) { return other.place == place; };
    const int index = tileset.tiles.indexWhere(isIt);
    tileset.tiles.removeIf(isIt);
    if (traits != TraitTable(tileset).at(place))
        tileset.tiles.insert(index < 0 ? tileset.tiles.size() : index, std::move(traits));
}

} // namespace triptych::iso
