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

    virtual void apply(IsoLevel& level, const Region& cells, const Hit& hit, const Pointer& pointer) = 0;
    /// Draws what `apply` would do to one cell, whose top is at height `z`.
    virtual void previewCell(DrawList& list, IVec2 cell, double z, const Pointer& pointer) = 0;
    [[nodiscard]] virtual Colour outlineColour() const;
    /// The cells of one dab.
    [[nodiscard]] virtual Region cellsUnder(const Hit& hit) const;
    /// The level as it was, and where the pointer was, when the stroke began; or else as they are now.
    [[nodiscard]] const IsoLevel& levelAtPress() const { return atPress_ ? atPress_->level() : editor_.level(); }
    [[nodiscard]] const Hit& firstHit() const { return first_; }
    /// Differs from stroke to stroke.
    [[nodiscard]] Seed strokeSeed() const;

    [[nodiscard]] std::array<Vec2, 4> topOf(IVec2 cell, double z) const;
    [[nodiscard]] bool stroking() const { return atPress_.has_value(); }
    [[nodiscard]] IsoEditor& editor() const { return editor_; }

private:
    [[nodiscard]] std::optional<Hit> hitAt(Vec2 point) const;
    [[nodiscard]] int layer() const { return layered_ ? editor_.layer() : groundLayer; }

    IsoEditor& editor_;
    QString undoText_;
    bool layered_;
    /// The pointer is read against this, or a cell that rises would catch it again.
    std::optional<Scene> atPress_;
    int positionAtPress_ = 0;
    Hit first_;
    Region touched_;
    Vec2 last_{0};
};

/// Differs from one undo step to the next, and from level to level.
Seed seedForEdit(const Document& document, int position);

} // namespace triptych::iso
