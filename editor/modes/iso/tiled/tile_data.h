#pragma once

#include "editor/modes/iso/tiled/nodes.h"

#include <QByteArray>

namespace triptych::iso::tiled {

/// A global tile id, with its flips in the highest bits.
using Gid = std::uint32_t;
using Gids = Node::WideRow;
constexpr Gid flippedAcross = 0x80000000;
constexpr Gid flippedDown = 0x40000000;
constexpr Gid flippedDiagonally = 0x20000000;
/// The fourth flag turns hexagons, and is to be ignored elsewhere.
constexpr Gid idBits = 0x0fffffff;

/// The "data" of a layer, or of one of its chunks, which must hold `count` tiles.
Gids readTiles(const Element& holder, std::string_view compression, std::size_t count);
/// With no compression they are plain numbers.
void writeTiles(Record& layer, Gids tiles, std::string_view compression);

/// `method` is "zlib", "gzip" or "zstd".
QByteArray compressed(QByteArrayView bytes, std::string_view method);
/// None if it is damaged, or would be more than `most` bytes.
std::optional<QByteArray> expanded(QByteArrayView bytes, std::string_view method, std::size_t most);

} // namespace triptych::iso::tiled
