#pragma once

#include "editor/ui/project/folder_index.h"

#include <QScrollArea>

namespace triptych {

/// A card for each level of a folder, with an arrow wherever one leads to another. Levels that are linked stand in
/// the order in which they are reached, and the others follow in rows.
class LevelMap : public QScrollArea {
    Q_OBJECT

public:
    explicit LevelMap(const FolderIndex& index);

Q_SIGNALS:
    void chosen(const QString& path);
    void renameWanted(const QString& path);

private:
    [[nodiscard]] int columnsThatFit() const;
    void rebuild();
    QWidget* cardFor(const FolderIndex::Entry& entry);
    void resizeEvent(QResizeEvent* event) override;

    const FolderIndex& index_;
    int columns_ = 0;
};

} // namespace triptych
