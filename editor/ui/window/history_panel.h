#pragma once

#include "editor/document/document.h"

#include <QListWidget>

namespace triptych {

/// Lists a document's undo steps. A click goes back, or forward, to that step.
class HistoryPanel : public QListWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Document& document);

private:
    void refresh();

    Document& document_;
    int shownPosition_ = 0;
};

} // namespace triptych
