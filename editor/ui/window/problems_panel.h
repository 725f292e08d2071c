#pragma once

#include "editor/document/checker.h"

#include <QTreeWidget>

namespace triptych {

/// Lists a level's problems. A click shows one, and a button beside it applies its fix.
class ProblemsPanel : public QTreeWidget {
    Q_OBJECT

public:
    ProblemsPanel(Document& document, Checker& checker);

Q_SIGNALS:
    void chosen(const triptych::Place& place);

private:
    void rebuild();
    QWidget* fixButton(const Fix& fix);
    QWidget* locateButton(const QString& missing);
    QTreeWidgetItem* addLine(const QIcon& icon, const QString& text);

    Document& document_;
    Checker& checker_;
};

} // namespace triptych
