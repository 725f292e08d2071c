#pragma once

#include "runtime/core/list.h"

#include <QListWidget>

namespace triptych {

inline QListWidget* makeItemList(const char* id, const QString& name, QSize iconSize) {
    auto* list = new QListWidget;
    list->setObjectName(id);
    list->setAccessibleName(name);
    list->setIconSize(iconSize);
    list->setUniformItemSizes(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    list->setFocusPolicy(Qt::TabFocus);
    list->setMinimumHeight(48);
    return list;
}

/// Calls `chosen` with the row that is clicked or reached by key, also if it is the current one already.
template <class Chosen>
void onRowChosen(QListWidget* list, Chosen chosen) {
    const auto choose = [list, chosen] {
        if (list->currentRow() >= 0)
            chosen(list->currentRow());
    };
    QObject::connect(list, &QListWidget::currentRowChanged, list, choose);
    QObject::connect(list, &QListWidget::itemPressed, list, choose);
}

/// Brings the rows up to date, calling `fill` only for items that differ from those in `listed`.
template <class T, class Fill>
void syncRows(QListWidget* list, List<T>& listed, const List<T>& items, int current, Fill fill) {
    const QSignalBlocker quiet(list);
    while (list->count() > items.size())
        delete list->takeItem(list->count() - 1);
    for (int row = 0; row < items.size(); ++row)
        if (row >= listed.size() || !(&listed[row] == &items[row] || listed[row] == items[row]))
            fill(row < list->count() ? *list->item(row) : *new QListWidgetItem(list), items[row], row);
    listed = items;
    if (list->currentRow() != current)
        list->setCurrentRow(current);
}

} // namespace triptych
