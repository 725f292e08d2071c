#pragma once

#include "editor/document/shelf.h"
#include "editor/ui/project/definition_list.h"

class QComboBox;
class QPushButton;

namespace triptych {

/// Links a level to libraries, and moves its definitions into them and out again.
class LibrariesPanel : public QWidget {
    Q_OBJECT

public:
    LibrariesPanel(Document& document, Shelf& shelf);

Q_SIGNALS:
    void openWanted(const QString& library);

private:
    [[nodiscard]] LinkedFile current() const;
    /// Null if there is none, or it cannot be read.
    [[nodiscard]] LevelPtr currentLibrary() const;
    /// Those of the chosen definitions that are the level's own, and that the library has or has not.
    [[nodiscard]] std::vector<Reference> chosenOwn(bool inLibrary) const;
    bool addLibrary();
    void moveToLibrary();
    void takeFromLibrary();
    void refresh();

    Document& document_;
    Shelf& shelf_;
    QComboBox* libraries_;
    DefinitionList* list_;
    QPushButton* move_;
    QPushButton* take_;
    QPushButton* copy_;
    QList<QWidget*> needLibrary_;
};

} // namespace triptych
