#pragma once

#include "editor/document/checker.h"
#include "editor/ui/project/definition_list.h"
#include "editor/ui/project/usage.h"

class QLabel;
class QPushButton;

namespace triptych {

class Inspector;

/// What a library's tab shows in place of a level: its definitions, who uses them, its problems and its history.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(Document& document, Checker& checker, const Usage& usage);

private:
    void inspect();
    void removeChosen();
    void showEvent(QShowEvent* event) override;

    Document& document_;
    const Usage& usage_;
    std::vector<Usage::User> users_;
    DefinitionList* list_;
    Inspector* inspector_;
    QLabel* usedBy_;
    QPushButton* remove_;
};

} // namespace triptych
