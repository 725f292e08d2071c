#pragma once

#include "runtime/core/maths.h"

#include <array>
#include <functional>
#include <memory>
#include <span>

namespace triptych {

/// A number per cell, 0 wherever nothing was set. Copies share their chunks through a two-level table, so a copy
/// costs one pointer and a change copies about 7 kB whatever the size of the map.
class Grid {
public:
    using Value = std::uint16_t;
    static constexpr int maxSide = 4096;
    static constexpr int chunkSide = 32;

    /// The cell must lie in [0, maxSide)².
    [[nodiscard]] Value at(IVec2 cell) const {
        const Chunk* chunk = chunkAt(cell);
        return chunk ? (*chunk)[indexInChunk(cell)] : 0;
    }
    void set(IVec2 cell, Value value);
    /// Both begin at `left`.
    void setRow(int y, std::span<const Value> values, int left = 0);
    void copyRow(int y, std::span<Value> values, int left = 0) const;
    [[nodiscard]] Value maximum(const IRect& area) const;
    /// True if nothing was ever set. Quick, but a grid that was set and cleared again is not untouched.
    [[nodiscard]] bool untouched() const { return !table_; }

    /// Calls `visit` with the bounds of the changed cells of each chunk. Shared chunks cost nothing.
    static void forEachDifference(const Grid& a, const Grid& b, const std::function<void(const IRect&)>& visit);
    bool operator==(const Grid& other) const;

private:
    static constexpr unsigned blockChunks = 16;
    static constexpr unsigned blockSide = blockChunks * chunkSide;
    static constexpr unsigned tableBlocks = maxSide / blockSide;
    using Chunk = std::array<Value, std::size_t{chunkSide} * chunkSide>;
    using Block = std::array<std::shared_ptr<Chunk>, std::size_t{blockChunks} * blockChunks>;
    using Table = std::array<std::shared_ptr<Block>, std::size_t{tableBlocks} * tableBlocks>;

    static constexpr Chunk zeros{};

    static unsigned slot(IVec2 cell, unsigned side, unsigned count) {
        return static_cast<unsigned>(cell.y) / side % count * count + static_cast<unsigned>(cell.x) / side % count;
    }
    static unsigned indexInChunk(IVec2 cell) { return slot(cell, 1, chunkSide); }
    [[nodiscard]] const Block* blockAt(IVec2 cell) const {
        return table_ ? (*table_)[slot(cell, blockSide, tableBlocks)].get() : nullptr;
    }
    [[nodiscard]] const Chunk* chunkAt(IVec2 cell) const {
        const Block* block = blockAt(cell);
        return block ? (*block)[slot(cell, chunkSide, blockChunks)].get() : nullptr;
    }
    Chunk& ownChunkAt(IVec2 cell);
    static IRect differenceInChunk(const Grid& a, const Grid& b, IVec2 corner);

    std::shared_ptr<Table> table_;
};

} // namespace triptych
