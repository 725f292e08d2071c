#include "editor/ui/project/definition_list.h"

#include "editor/ui/theme.h"
#include "runtime/sim/library.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QScrollBar>

namespace triptych {

DefinitionList::DefinitionList(Document& document) : document_(document) {
    setObjectName("definitions");
    setAccessibleName(tr("Definitions"));
    setColumnCount(2);
    setHeaderHidden(true);
    setIndentation(10);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemSelectionChanged, this, &DefinitionList::changed);
    connect(&document, &Document::changed, this, [this](const LevelPtr& before, const LevelPtr& after) {
        if (isVisible() && !sameDefinitions(*before, *after))
            rebuild();
    });
}

std::vector<Reference> DefinitionList::chosen() const {
    std::vector<Reference> all;
    for (QTreeWidgetItem* item : selectedItems())
        all.push_back(rows_.at(item));
    return all;
}

void DefinitionList::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    rebuild();
}

void DefinitionList::rebuild() {
    const Level& level = *document_.level();
    const std::vector<Reference> selected = chosen();
    const int scrolled = verticalScrollBar()->value();
    {
        const QSignalBlocker quiet(this);
        clear();
        rows_.clear();
        QFont bold = font();
        bold.setBold(true);
        std::map<std::string_view, QTreeWidgetItem*> groups;
        for (const Reference& definition : definitionsOf(level)) {
            QTreeWidgetItem*& group = groups[definition.list];
            if (!group) {
                group = new QTreeWidgetItem(this, {toQt(level.type().field(definition.list)->label)});
                group->setFlags(Qt::ItemIsEnabled);
                group->setFont(0, bold);
                group->setExpanded(true);
            }
            const LibraryLink* lender = lenderOf(level, definition);
            auto* row = new QTreeWidgetItem(
                group, {toQt(nameOf(level, definition)),
                        lender ? QFileInfo(toQt(lender->file.path)).baseName().left(20) : QString()});
            row->setSizeHint(0, {0, fontMetrics().height() + 6});
            row->setForeground(1, QColor(0x808898));
            row->setIcon(1, lender ? icon("link") : QIcon());
            row->setSelected(std::ranges::contains(selected, definition));
            rows_.emplace(row, definition);
        }
        doItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
    Q_EMIT changed();
}

} // namespace triptych
