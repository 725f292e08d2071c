#pragma once

#include "editor/modes/iso/tiled/nodes.h"

#include <QByteArray>

// TMX, TSX and TX files, to and from the tree.

namespace triptych::iso::tiled {

/// Empty if it does not begin as XML does.
std::string rootElementOf(const QByteArray& xml);
/// The name of the root element becomes "type", as it is in JSON.
Node readXml(const QByteArray& xml, const std::string& file);
QByteArray writeXml(const Node& map);

/// A list of the tree, and how XML holds its items.
struct XmlList {
    std::string_view key;
    std::string_view item;
    /// The element around the items, if there is one.
    std::string_view wrapper{};
};

inline constexpr std::array xmlLists{XmlList{"properties", "property", "properties"},
                                     XmlList{"tilesets", "tileset"},
                                     XmlList{"tiles", "tile"},
                                     XmlList{"terrains", "terrain", "terraintypes"},
                                     XmlList{"animation", "frame", "animation"},
                                     XmlList{"wangsets", "wangset", "wangsets"},
                                     XmlList{"colors", "wangcolor"},
                                     XmlList{"cornercolors", "wangcornercolor"},
                                     XmlList{"edgecolors", "wangedgecolor"},
                                     XmlList{"wangtiles", "wangtile"},
                                     XmlList{"objects", "object"}};

} // namespace triptych::iso::tiled
