#pragma once

#include "editor/modes/iso/editor.h"

#include <QCoreApplication>

namespace triptych::iso {

/// A tool that is dragged over cells with the brush's size. Each cell is changed once in a stroke, and none is skipped.
class StrokeTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(triptych::iso::StrokeTool)

public:
    void press(const Pointer& pointer, Gesture gesture) override;
    void drag(const Pointer& pointer, Gesture gesture) override;
    void release() override { atPress_.reset(); }
    void preview(DrawList& list, const Pointer& pointer) override;

protected:
    /// `layered` tools work on the current layer, and others on the ground.
    StrokeTool(IsoEditor& editor, Info info, QString undoText, bool layered);

    virtual void apply(IsoLevel& level, std::span<const IVec2> cells, const Hit& hit, const Pointer& pointer) = 0;
    /// Draws what `apply` would do to one cell, whose top is at height `z`.
    virtual void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& pointer) = 0;
    [[nodiscard]] virtual Colour outlineColour() const;

    [[nodiscard]] std::array<Vec2, 4> topOf(IVec2 cell, double z) const;
    [[nodiscard]] bool stroking() const { return atPress_.has_value(); }
    [[nodiscard]] IsoEditor& editor() const { return editor_; }

private:
    [[nodiscard]] std::optional<Hit> hitAt(Vec2 point) const;
    [[nodiscard]] std::vector<IVec2> cellsUnder(const Hit& hit) const;

    IsoEditor& editor_;
    QString undoText_;
    bool layered_;
    /// The pointer is read against this, or a cell that rises would catch it again.
    std::optional<Scene> atPress_;
    Grid touched_;
    Vec2 last_{0};
};

} // namespace triptych::iso
