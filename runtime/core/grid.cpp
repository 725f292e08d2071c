#include "runtime/core/grid.h"

#include "runtime/core/shared.h"

namespace triptych {

Grid::Chunk& Grid::ownChunkAt(IVec2 cell) {
    Block& block = unshared(unshared(table_)[slot(cell, blockSide, tableBlocks)]);
    return unshared(block[slot(cell, chunkSide, blockChunks)]);
}

void Grid::set(IVec2 cell, Value value) {
    if (at(cell) != value)
        ownChunkAt(cell)[indexInChunk(cell)] = value;
}

void Grid::setRow(int y, std::span<const Value> values, int left) {
    for (IVec2 cell(left, y); !values.empty();) {
        const auto part = values.first(std::min(values.size(), toIndex(chunkSide - cell.x % chunkSide)));
        // A chunk that would not change stays shared.
        const Chunk* chunk = chunkAt(cell);
        if (!std::equal(part.begin(), part.end(), &(chunk ? *chunk : zeros)[indexInChunk(cell)]))
            std::copy(part.begin(), part.end(), &ownChunkAt(cell)[indexInChunk(cell)]);
        cell.x += countOf(part);
        values = values.subspan(part.size());
    }
}

void Grid::copyRow(int y, std::span<Value> values, int left) const {
    for (IVec2 cell(left, y); !values.empty();) {
        const std::size_t count = std::min(values.size(), toIndex(chunkSide - cell.x % chunkSide));
        const Chunk* chunk = chunkAt(cell);
        std::copy_n(&(chunk ? *chunk : zeros)[indexInChunk(cell)], count, values.data());
        cell.x += static_cast<int>(count);
        values = values.subspan(count);
    }
}

Grid::Value Grid::maximum(const IRect& area) const {
    Value most = 0;
    if (untouched() || area.empty())
        return most;
    IRect{area.min / chunkSide, (area.max - 1) / chunkSide + 1}.forEach([&](IVec2 index) {
        const Chunk* chunk = chunkAt(index * chunkSide);
        const IRect part = area.intersected(IRect::at(index * chunkSide, IVec2(chunkSide)));
        for (int y = part.min.y; chunk && y < part.max.y; ++y)
            for (const Value value : std::span(&(*chunk)[indexInChunk({part.min.x, y})], toIndex(part.size().x)))
                most = std::max(most, value);
    });
    return most;
}

IRect Grid::differenceInChunk(const Grid& a, const Grid& b, IVec2 corner) {
    const Chunk* first = a.chunkAt(corner);
    const Chunk* second = b.chunkAt(corner);
    IRect changed;
    if (first == second)
        return changed;
    for (int y = 0; y < chunkSide; ++y) {
        const Value* one = &(first ? *first : zeros)[indexInChunk({0, y})];
        const Value* other = &(second ? *second : zeros)[indexInChunk({0, y})];
        if (std::equal(one, one + chunkSide, other))
            continue;
        int begin = 0;
        int end = chunkSide;
        while (one[begin] == other[begin])
            ++begin;
        while (one[end - 1] == other[end - 1])
            --end;
        changed = changed.united({corner + IVec2(begin, y), corner + IVec2(end, y + 1)});
    }
    return changed;
}

void Grid::forEachDifference(const Grid& a, const Grid& b, const std::function<void(const IRect&)>& visit) {
    if (a.table_ == b.table_)
        return;
    IRect{IVec2(0), IVec2(tableBlocks)}.forEach([&](IVec2 block) {
        const IVec2 origin = block * int{blockSide};
        if (a.blockAt(origin) == b.blockAt(origin))
            return;
        IRect{IVec2(0), IVec2(blockChunks)}.forEach([&](IVec2 chunk) {
            if (const IRect changed = differenceInChunk(a, b, origin + chunk * chunkSide); !changed.empty())
                visit(changed);
        });
    });
}

bool Grid::operator==(const Grid& other) const {
    bool same = true;
    forEachDifference(*this, other, [&](const IRect&) { same = false; });
    return same;
}

} // namespace triptych
