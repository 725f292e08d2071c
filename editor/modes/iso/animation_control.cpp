#include "editor/modes/iso/animation_control.h"

#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace triptych::iso {

AnimationControl::AnimationControl(IsoEditor& editor)
    : editor_(editor), state_(plainLabel({}, "quiet")), duration_(new QSpinBox),
      animate_(iconButton("play", tr("The first of the tiles in hand runs through all of them."))),
      clear_(iconButton("reset", tr("Remove the animation"))) {
    const Field& limits = *typeOf<AnimationFrame>().field("milliseconds");
    QLabel* label = plainLabel(tr("Animation"));
    label->setMinimumWidth(fontMetrics().horizontalAdvance('c') * 15);
    state_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    state_->setToolTip(
        plainTip(tr("Drag over several tiles in the palette to animate the first through all of them.")));
    duration_->setObjectName("frameDuration");
    duration_->setAccessibleName(tr("Duration of each frame"));
    duration_->setRange(roundToInt(limits.minimum), roundToInt(limits.maximum));
    duration_->setSuffix(tr(" ms"));
    duration_->setKeyboardTracking(false);
    duration_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    animate_->setObjectName("animateTiles");
    animate_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    clear_->setObjectName("clearAnimation");
    clear_->setFixedSize(22, 20);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(label);
    row->addWidget(state_, 1);
    row->addWidget(animate_, 1);
    row->addWidget(duration_);
    row->addWidget(clear_);

    connect(animate_, &QToolButton::clicked, this, [this] {
        change(tr("Animate tile"), [&](List<AnimationFrame>& frames) {
            frames = {};
            for (const StampTile& tile : editor_.paint().stamp.tiles)
                if (tile.tileset == editor_.tile().tileset &&
                    frames.size() < typeOf<TileTraits>().field("animation")->maxItems)
                    frames.append({tile.place});
        });
        editor_.chooseTile(editor_.tile());
    });
    connect(clear_, &QToolButton::clicked, this,
            [this] { change(tr("Remove animation"), [](List<AnimationFrame>& frames) { frames = {}; }); });
    connect(duration_, &QSpinBox::valueChanged, this, [this](int milliseconds) {
        change(tr("Change frame duration"), [&](List<AnimationFrame>& frames) {
            frames.editEach([&](AnimationFrame& frame) { frame.milliseconds = milliseconds; });
        });
    });
    connect(&editor, &IsoEditor::stateChanged, this, &AnimationControl::refresh);
    connect(&editor.document(), &Document::changed, this, &AnimationControl::refresh);
    refresh();
}

void AnimationControl::change(const QString& text, const std::function<void(List<AnimationFrame>&)>& how) {
    editor_.edit(text, {}, [&](IsoLevel& level) {
        if (Tileset* tileset = level.tilesets.edit(editor_.tile().tileset))
            editTraits(*tileset, editor_.tile().place, [&](TileTraits& traits) { how(traits.animation); });
    });
}

void AnimationControl::refresh() {
    const Tileset* tileset = editor_.level().tilesets.find(editor_.tile().tileset);
    const int index =
        tileset
            ? tileset->tiles.indexWhere([&](const TileTraits& traits) { return traits.place == editor_.tile().place; })
            : -1;
    const List<AnimationFrame> frames = index < 0 ? List<AnimationFrame>() : tileset->tiles[index].animation;
    const int inHand = editor_.paint().stamp.tiles.size();
    const bool shown = inHand == 1 && !frames.empty();
    animate_->setText(tr("Through these %1").arg(inHand));
    animate_->setVisible(inHand > 1);
    state_->setText(shown ? tr("Frames: %1").arg(frames.size()) : tr("Select several tiles"));
    state_->setVisible(inHand <= 1);
    duration_->setVisible(shown);
    clear_->setVisible(shown);
    const QSignalBlocker quiet(duration_);
    if (shown)
        duration_->setValue(frames[0].milliseconds);
}

} // namespace triptych::iso
