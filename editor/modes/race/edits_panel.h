#pragma once

#include "editor/modes/race/editor.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace triptych::race {

/// Lists the hand edits, to select and revert them.
class EditsPanel : public QWidget {
    Q_OBJECT

public:
    explicit EditsPanel(RaceEditor& editor);

private:
    struct Row {
        Id id;
        QString text;
        QString icon;
        bool operator==(const Row&) const = default;
    };

    void refresh();

    RaceEditor& editor_;
    QListWidget* list_;
    QLabel* empty_;
    List<Row> listed_;
};

} // namespace triptych::race
