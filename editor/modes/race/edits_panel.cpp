#include "editor/modes/race/edits_panel.h"

#include "editor/ui/item_list.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace triptych::race {

EditsPanel::EditsPanel(RaceEditor& editor)
    : editor_(editor), list_(makeItemList("handEdits", tr("Hand edits"), {18, 18})),
      empty_(plainLabel(
          tr("Drag a gate or an island to change it. It is then pinned, and stays when you roll the seed."), "quiet")) {
    empty_->setWordWrap(true);
    empty_->setAlignment(Qt::AlignCenter);
    empty_->setMargin(8);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(1);
    row->addWidget(list_, 1);
    row->addWidget(empty_, 1);
    row->addLayout(editor.buttonColumn({"pin", "revert", "revertAll"}));

    onRowChosen(list_, [this](int index) { editor_.select(Id(listed_[index].id)); });
    connect(&editor, &RaceEditor::stateChanged, this, &EditsPanel::refresh);
    connect(&editor.document(), &Document::changed, this, &EditsPanel::refresh);
    refresh();
}

void EditsPanel::refresh() {
    List<Row> rows;
    const auto add = [&](const auto& edit, const QString& how, const char* icon) {
        const QString name = editor_.nameOf(edit.id);
        const QString place = tr("%1, %2").arg(roundToInt(edit.at.x)).arg(roundToInt(edit.at.y));
        rows.append({edit.id, edit.removed ? tr("%1 at %2").arg(name, place) : how.arg(name, place), icon});
    };
    for (const GateEdit& edit : editor_.level().gateEdits)
        add(edit, edit.added ? tr("%1, inserted at %2") : tr("%1, pinned at %2"), "gate");
    for (const IslandEdit& edit : editor_.level().islandEdits)
        add(edit, edit.slot == IslandEdit::noSlot ? tr("%1, added at %2") : tr("%1, pinned at %2"), "island");
    syncRows(list_, listed_, rows, rows.indexOf(editor_.selection()),
             [](QListWidgetItem& item, const Row& row, int /*index*/) {
                 item.setText(row.text);
                 item.setIcon(icon(row.icon));
             });
    list_->setVisible(!rows.empty());
    empty_->setVisible(rows.empty());
}

} // namespace triptych::race
