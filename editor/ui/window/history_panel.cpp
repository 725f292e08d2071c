#include "editor/ui/window/history_panel.h"

namespace triptych {

HistoryPanel::HistoryPanel(Document& document) : document_(document) {
    setObjectName("history");
    setAccessibleName(tr("History"));
    setFocusPolicy(Qt::TabFocus);
    setUniformItemSizes(true);
    connect(&document, &Document::changed, this, &HistoryPanel::refresh);
    connect(this, &QListWidget::currentRowChanged, &document, &Document::jumpTo);
    refresh();
}

void HistoryPanel::refresh() {
    const QSignalBlocker quiet(this);
    const int steps = countOf(document_.steps());
    while (count() > steps)
        delete takeItem(count() - 1);
    // Steps before both the old position and the new one cannot have changed.
    for (int row = std::min(shownPosition_, document_.position()); row < steps; ++row) {
        QListWidgetItem* line = row < count() ? item(row) : new QListWidgetItem(this);
        QFont style = font();
        style.setItalic(row > document_.position());
        line->setText(document_.steps()[toIndex(row)].text);
        line->setFont(style);
        line->setData(Qt::ForegroundRole, style.italic() ? QColor(0x808898) : QVariant());
    }
    shownPosition_ = document_.position();
    setCurrentRow(shownPosition_);
}

} // namespace triptych
