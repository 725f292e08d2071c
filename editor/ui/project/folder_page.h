#pragma once

#include "editor/document/search.h"
#include "editor/document/shelf.h"
#include "editor/ui/project/folder_index.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QTreeWidget;

namespace triptych {

/// The browser of a folder: its levels and how they are linked, a search across them, and renaming.
class FolderPage : public QWidget {
    Q_OBJECT

public:
    FolderPage(EditorModes modes, const QString& folder, Shelf& shelf, double pixelRatio);

    [[nodiscard]] const FolderIndex& index() const { return index_; }

Q_SIGNALS:
    void chosen(const QString& path, const triptych::Place& place);

private:
    using Matches = std::vector<std::pair<QString, std::vector<Match>>>;

    void describe();
    void search();
    void showMatches(const Matches& matches);
    void rename(const QString& path);
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    Shelf& shelf_;
    FolderIndex index_;
    QLabel* summary_;
    QLineEdit* words_;
    QTreeWidget* matches_;
    QFutureWatcher<Matches> searching_;
    Cancellation searchCancellation_;
};

} // namespace triptych
