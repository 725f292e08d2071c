#include "editor/modes/galaga/stages_panel.h"

#include "editor/ui/item_list.h"

#include <QBoxLayout>
#include <QIconEngine>
#include <QPainter>

namespace triptych::galaga {
namespace {

/// Drawn when it is first seen, since a campaign may have hundreds of stages.
class StageIcon final : public QIconEngine {
public:
    StageIcon(GalagaPicture& picture, Stage stage) : picture_(picture), stage_(std::move(stage)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new StageIcon(picture_, stage_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (const QSize size = rect.size() * painter->device()->devicePixelRatioF(); drawn_.size() != size)
            drawn_ = picture_.thumbnail(stage_, size);
        painter->drawImage(rect, drawn_);
    }

private:
    GalagaPicture& picture_;
    Stage stage_;
    QImage drawn_;
};

} // namespace

StagesPanel::StagesPanel(GalagaEditor& editor)
    : editor_(editor), list_(makeItemList("stages", tr("Stages"), {56, 36})) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(1);
    row->addWidget(list_);
    row->addLayout(editor.buttonColumn({"addStage", "duplicateStage", "earlierStage", "laterStage", "removeStage"}));

    onRowChosen(list_, [this](int index) { editor_.chooseStage(listed_[index].id); });
    connect(&editor, &GalagaEditor::stateChanged, this, &StagesPanel::refresh);
    connect(&editor.document(), &Document::changed, this, &StagesPanel::refresh);
    connect(&editor, &GalagaEditor::imagesReloaded, this, [this] {
        listed_ = {};
        refresh();
    });
    refresh();
}

void StagesPanel::refresh() {
    const GalagaLevel& level = editor_.level();
    if (std::exchange(listedTypes_, level.enemyTypes) != level.enemyTypes)
        listed_ = {};
    syncRows(list_, listed_, level.stages, level.stages.indexOf(editor_.stage().id),
             [&](QListWidgetItem& item, const Stage& stage, int row) {
                 const QString detail =
                     (stage.challenging ? tr("Challenging · enemies: %1") : tr("Enemies: %1")).arg(stage.slots.size());
                 item.setText(tr("%1. %2").arg(QString::number(row + 1), toQt(stage.name).simplified()) + '\n' +
                              detail);
                 // Two lines of a script that is taller than the font's own, such as Hangul.
                 item.setSizeHint({0, std::max(list_->iconSize().height(), 3 * fontInfo().pixelSize()) + 8});
                 item.setIcon(QIcon(new StageIcon(editor_.picture(), stage)));
             });
}

} // namespace triptych::galaga
