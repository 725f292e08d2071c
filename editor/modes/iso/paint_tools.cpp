// The tools that lay tiles.
#include "editor/modes/iso/overlays.h"
#include "editor/modes/iso/stroke_tool.h"
#include "editor/modes/iso/thumbnails.h"
#include "editor/modes/iso/tools.h"
#include "editor/ui/theme.h"

namespace triptych::iso {
namespace {

/// Shows the tiles that would be painted.
class Ghosts {
public:
    explicit Ghosts(IsoEditor& editor) : editor_(editor) {
        QObject::connect(&editor, &IsoEditor::imagesReloaded, &lifetime_, [this] { pictures_.clear(); });
    }

    void draw(DrawList& list, const Region& cells, IVec2 origin, Seed seed) {
        constexpr int mostShown = 4096;
        const IsoLevel& level = editor_.level();
        const Paint& paint = editor_.paint();
        if (cells.count() > mostShown || paint.stamp.tiles.empty())
            return;
        if (std::exchange(tilesets_, level.tilesets) != level.tilesets || pictures_.size() > mostShown)
            pictures_.clear();
        const int layer = editor_.layer();
        const Paint::Picker picker(level, paint.terrain ? Paint{paint.stamp} : paint, origin, seed);
        cells.forEach([&](IVec2 cell) {
            const int index = picker.at(cell);
            if (index < 0)
                return;
            const auto& [image, rect] = pictureOf(paint.stamp.tiles[index]);
            const Vec2 middle = onLayer(editor_.scene(), Vec2(cell) + 0.5, layer,
                                        level.aloft(layer) ? level.layers[layer].height : level.elevation.at(cell));
            if (!image.isNull())
                list.image(image, {middle + rect.min, middle + rect.max}, {white.faded(0.8)});
        });
    }

private:
    const std::pair<QImage, Rect>& pictureOf(const StampTile& tile) {
        const auto [entry, isNew] = pictures_.try_emplace(tile.tile().key());
        if (const Tileset* tileset = isNew ? tilesets_.find(tile.tileset) : nullptr) {
            const Sprite sprite = tileSprite(TraitTable(*tileset), tile.tile());
            entry->second = {toImage(sprite), Rect::of(sprite.rect)};
        }
        return entry->second;
    }

    IsoEditor& editor_;
    QObject lifetime_;
    List<Tileset> tilesets_;
    std::map<TileRef::Key, std::pair<QImage, Rect>> pictures_;
};

/// Where a stamp's first cell lies when its middle is on `cell`.
IVec2 originAround(const Paint& paint, IVec2 cell) {
    return cell - (paint.stamp.size() - 1) / 2;
}

class Brush final : public StrokeTool {
public:
    explicit Brush(IsoEditor& editor)
        : StrokeTool(editor,
                     {"brush", tr("Brush"), Qt::Key_B,
                      tr("Drag to paint. Right-click takes a tile from the map, and right-drag takes a stamp. [ and ] "
                         "change the size.")},
                     tr("Paint"), true),
          ghosts_(editor) {}

    void preview(DrawList& list, const Pointer& pointer) override {
        if (const std::optional<Hit> hit = editor().target(editor().scene(), pointer.point);
            hit && !stroking() && !pointer.alt() && !editor().level().locked(editor().layer()))
            ghosts_.draw(list, editor().editable(cellsUnder(*hit)), originAround(editor().paint(), hit->cell),
                         strokeSeed());
        StrokeTool::preview(list, pointer);
    }

private:
    [[nodiscard]] Region cellsUnder(const Hit& hit) const override {
        const Paint& paint = editor().paint();
        const bool whole = !paint.scatter && paint.stamp.tiles.size() > 1;
        return whole ? Region(IRect::at(originAround(paint, hit.cell), paint.stamp.size()))
                     : StrokeTool::cellsUnder(hit);
    }
    void apply(IsoLevel& level, const Region& cells, const Hit& hit, const Pointer& /*pointer*/) override {
        // A drag may cut a corner, which would break a road.
        const bool continues = editor().paint().terrain && stroking() && hit.cell != firstHit().cell &&
                               glm::abs(hit.cell - last_) == IVec2(1);
        const Region all = continues ? cells.united(editor().editable(Region::line(last_, hit.cell))) : cells;
        last_ = hit.cell;
        // The pattern stays where the stroke began, so that dragging tiles it and does not smear it.
        paint(level, editor().layer(), all, editor().paint(), originAround(editor().paint(), firstHit().cell),
              strokeSeed());
    }
    void previewCell(DrawList& /*list*/, IVec2 /*cell*/, double /*z*/, const Pointer& /*pointer*/) override {}

    Ghosts ghosts_;
    IVec2 last_{0};
};

class Eraser final : public StrokeTool {
public:
    explicit Eraser(IsoEditor& editor)
        : StrokeTool(editor,
                     {"eraser", tr("Eraser"), Qt::Key_E,
                      tr("Drag to clear the current layer. On the ground this leaves a hole.")},
                     tr("Erase"), true) {}

private:
    void apply(IsoLevel& level, const Region& cells, const Hit& /*hit*/, const Pointer& /*pointer*/) override {
        erase(level, editor().layer(), cells, editor().paint());
    }
    void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& /*pointer*/) override {
        list.fill(topOf(cell, z), overlay::removing.faded(0.45));
    }
    [[nodiscard]] Colour outlineColour() const override { return overlay::removing; }
};

/// Paints the cells that follow from where it is pressed and where the pointer is now.
class AreaTool : public Tool {
public:
    AreaTool(IsoEditor& editor, Info info) : Tool(std::move(info)), editor_(editor), ghosts_(editor) {}

    void press(const Pointer& pointer, Gesture gesture) override {
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        if (pointer.alt())
            editor_.sample(pointer);
        if (pointer.alt() || editor_.level().locked(editor_.layer()) || (!hit && !startsOffMap()))
            return;
        atPress_ = editor_.scene();
        first_ = editor_.nearestTarget(*atPress_, pointer.point).cell;
        seed_ = seedForEdit(editor_.document(), editor_.document().position());
        painted_.reset();
        drag(pointer, gesture);
    }

    void drag(const Pointer& pointer, Gesture gesture) override {
        if (!atPress_)
            return;
        const Region cells = editor_.editable(
            cellsFor(atPress_->level(), first_, editor_.nearestTarget(*atPress_, pointer.point).cell, pointer));
        if (std::exchange(painted_, cells) == cells)
            return;
        editor_.edit(info().text, gesture, [&](IsoLevel& level) {
            level = atPress_->level();
            editor_.showLayer(level);
            paint(level, editor_.layer(), cells, editor_.paint(), first_, seed_);
        });
    }

    void release() override { atPress_.reset(); }

    void preview(DrawList& list, const Pointer& pointer) override {
        if (atPress_ && painted_) {
            drawCells(list, editor_.scene(), *painted_, editor_.layer(), overlay::hover);
            drawNote(list, pointer,
                     IsoEditor::tr("%1 × %2").arg(painted_->bounds().size().x).arg(painted_->bounds().size().y));
            return;
        }
        const std::optional<Hit> hit = editor_.target(editor_.scene(), pointer.point);
        if (!hit || refuseIfLocked(list, editor_.level(), editor_.layer(), pointer))
            return;
        const Region cells = editor_.editable(cellsFor(editor_.level(), hit->cell, hit->cell, pointer));
        ghosts_.draw(list, cells, hit->cell, seedForEdit(editor_.document(), editor_.document().position()));
        drawCells(list, editor_.scene(), cells, editor_.layer(), overlay::hover);
    }

protected:
    virtual Region cellsFor(const IsoLevel& level, IVec2 first, IVec2 last, const Pointer& pointer) = 0;
    [[nodiscard]] virtual bool startsOffMap() const { return true; }
    [[nodiscard]] IsoEditor& editor() const { return editor_; }

private:
    IsoEditor& editor_;
    Ghosts ghosts_;
    std::optional<Scene> atPress_;
    IVec2 first_{0};
    Seed seed_;
    std::optional<Region> painted_;
};

class LineTool final : public AreaTool {
public:
    explicit LineTool(IsoEditor& editor)
        : AreaTool(editor,
                   {"line", IsoEditor::tr("Line"), Qt::Key_N,
                    IsoEditor::tr("Drag to paint a line as wide as the brush. Shift keeps it along the grid.")}) {}

private:
    Region cellsFor(const IsoLevel& /*level*/, IVec2 first, IVec2 last, const Pointer& pointer) override {
        if (const int shorter = std::abs(last.x - first.x) < std::abs(last.y - first.y) ? 0 : 1; pointer.shift())
            last[shorter] = first[shorter];
        const Region dab = Region::ellipse(IRect::at(IVec2(-editor().brushSize() / 2), IVec2(editor().brushSize())));
        std::vector<Region::Run> runs;
        Region::line(first, last).forEach([&](IVec2 cell) {
            for (const Region::Run& run : dab.runs())
                runs.push_back({run.y + cell.y, run.begin + cell.x, run.end + cell.x});
        });
        return Region(std::move(runs));
    }
};

class BoxTool final : public AreaTool {
public:
    BoxTool(IsoEditor& editor, Info info, bool round) : AreaTool(editor, std::move(info)), round_(round) {}

private:
    Region cellsFor(const IsoLevel& /*level*/, IVec2 first, IVec2 last, const Pointer& pointer) override {
        if (const IVec2 span = glm::abs(last - first); pointer.shift())
            last = first + glm::sign(last - first) * std::min(span.x, span.y);
        const auto shape = [&](const IRect& box) {
            return round_ && !box.empty() ? Region::ellipse(box) : Region(box);
        };
        const IRect box = spanning(first, last);
        return pointer.control() ? shape(box).without(shape(box.grown(-editor().brushSize()))) : shape(box);
    }

    bool round_;
};

class Bucket final : public AreaTool {
public:
    explicit Bucket(IsoEditor& editor)
        : AreaTool(editor, {"bucket", IsoEditor::tr("Bucket"), Qt::Key_K,
                            IsoEditor::tr("Click to fill the joined cells of one tile and height. Shift fills the "
                                          "whole selection, or the whole map.")}) {}

private:
    Region cellsFor(const IsoLevel& level, IVec2 first, IVec2 /*last*/, const Pointer& pointer) override {
        return pointer.shift() ? Region(level.cells()) : flood_.around(level, editor().layer(), first, true);
    }
    [[nodiscard]] bool startsOffMap() const override { return false; }

    SameTileCache flood_;
};

class Eyedropper final : public Tool {
public:
    explicit Eyedropper(IsoEditor& editor)
        : Tool({"eyedropper", IsoEditor::tr("Eyedropper"), Qt::Key_I,
                IsoEditor::tr("Click to take a tile or an object from the map, or drag to take a stamp. The right "
                              "button does this in any tool.")}),
          editor_(editor) {}

    void press(const Pointer& pointer, Gesture /*gesture*/) override {
        pressed_ = true;
        editor_.sample(pointer);
    }
    void drag(const Pointer& pointer, Gesture /*gesture*/) override { editor_.sampleOn(pointer); }
    void release() override { pressed_ = false; }
    void preview(DrawList& list, const Pointer& pointer) override {
        const std::optional<Hit> hit = pressed_ ? std::nullopt : pick(editor_.scene(), pointer.point);
        if (hit && hit->object)
            markObject(list, editor_.scene(), *hit->object, overlay::hover);
        else if (hit)
            drawCells(list, editor_.scene(), Region(IRect::at(hit->cell, IVec2(1))), hit->layer, overlay::hover);
    }

private:
    IsoEditor& editor_;
    bool pressed_ = false;
};

} // namespace

void addPaintTools(Tools& tools, IsoEditor& editor) {
    tools.push_back(std::make_unique<Brush>(editor));
    tools.push_back(std::make_unique<Eraser>(editor));
    tools.push_back(std::make_unique<LineTool>(editor));
    tools.push_back(std::make_unique<Bucket>(editor));
    tools.push_back(std::make_unique<BoxTool>(
        editor,
        Tool::Info{"rectangle", IsoEditor::tr("Rectangle"), Qt::Key_U,
                   IsoEditor::tr(
                       "Drag to fill a rectangle. Shift makes a square. Ctrl paints only a rim as wide as the brush.")},
        false));
    tools.push_back(std::make_unique<BoxTool>(
        editor,
        Tool::Info{"ellipse", IsoEditor::tr("Ellipse"), QKeySequence("Shift+U"),
                   IsoEditor::tr(
                       "Drag to fill an ellipse. Shift makes a circle. Ctrl paints only a rim as wide as the brush.")},
        true));
    tools.push_back(std::make_unique<Eyedropper>(editor));
}

} // namespace triptych::iso
