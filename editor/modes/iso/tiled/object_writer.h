#pragma once

#include "editor/modes/iso/tiled/properties.h"
#include "editor/modes/iso/tiled/tileset_writer.h"
#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso::tiled {

/// Makes Tiled's objects of ours.
class ObjectWriter {
public:
    /// Pictures that are no tiles as they stand go into `sheet`, whose tiles follow the level's own.
    ObjectWriter(const Scene& scene, const TilesetWriter& tilesets, GeneratedSheet& sheet, std::string folder);

    [[nodiscard]] References references() const;
    [[nodiscard]] int nextId() const { return nextId_; }
    Node write(const Placed& placed);

private:
    void linkTemplate(Record& theirs) const;
    /// Sets its tile and size.
    void picture(const Placed& placed, Record& theirs);
    void shape(const Object& ours, Record& theirs) const;
    void setPosition(Record& theirs, Vec2 position) const;

    const Scene& scene_;
    const TilesetWriter& tilesets_;
    GeneratedSheet& sheet_;
    std::string folder_;
    std::vector<int> numbers_;
    std::map<std::string, int> byId_;
    int nextId_ = 1;
};

} // namespace triptych::iso::tiled
