#include "editor/ui/project/library_page.h"

#include "editor/ui/inspector/inspector.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/history_panel.h"
#include "editor/ui/window/problems_panel.h"
#include "runtime/sim/library.h"

#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QShowEvent>

namespace triptych {

static Subject definitionSubject(const Level& library, const Reference& definition) {
    return {toQt(nameOf(library, definition)), library.type().field(definition.list)->type->item,
            [definition](const Level& level, const auto& visit) {
                if (const void* item = definition.find(level.type(), level.record()))
                    visit(item);
            },
            [definition](Level& level, const auto& change) {
                if (void* item = definition.edit(level.type(), level.record()))
                    change(item);
            }};
}

LibraryPage::LibraryPage(Document& document, Checker& checker, const Usage& usage)
    : document_(document), usage_(usage), list_(new DefinitionList(document)), inspector_(new Inspector(document)),
      usedBy_(plainLabel()), remove_(new QPushButton(tr("Remove from Library"))) {
    usedBy_->setObjectName("usedBy");
    usedBy_->setWordWrap(true);
    remove_->setObjectName("removeDefinition");
    QLabel* hint = plainLabel(tr("A change here reaches every level that uses this library. To add a definition, or to "
                                 "work on its tiles, points or custom fields, open such a level."),
                              "quiet");
    hint->setWordWrap(true);
    auto* middle = new QVBoxLayout;
    middle->addWidget(usedBy_);
    middle->addWidget(inspector_, 1);
    middle->addWidget(hint);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setHorizontalSpacing(16);
    grid->addWidget(plainLabel(tr("Definitions"), "group"), 0, 0);
    grid->addWidget(list_, 1, 0, 3, 1);
    grid->addWidget(remove_, 4, 0);
    grid->addLayout(middle, 0, 1, 5, 1);
    grid->addWidget(plainLabel(tr("Problems"), "group"), 0, 2);
    grid->addWidget(new ProblemsPanel(document, checker), 1, 2);
    grid->addWidget(plainLabel(tr("History"), "group"), 2, 2);
    grid->addWidget(new HistoryPanel(document), 3, 2, 2, 1);
    for (int column = 0; const int share : {2, 3, 4})
        grid->setColumnStretch(column++, share);
    connect(list_, &DefinitionList::changed, this, &LibraryPage::inspect);
    connect(remove_, &QPushButton::clicked, this, &LibraryPage::removeChosen);
}

void LibraryPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    // Later, since the search may wait in an event loop of its own.
    QTimer::singleShot(0, this, [this] {
        const QPointer alive(this);
        std::optional<std::vector<Usage::User>> found = usage_.usersOf(document_.path());
        if (!alive)
            return;
        users_ = std::move(found).value_or(std::vector<Usage::User>());
        if (list_->chosen().empty() && list_->topLevelItemCount() > 0)
            list_->setCurrentItem(list_->topLevelItem(0)->child(0));
        inspect();
    });
}

void LibraryPage::inspect() {
    const std::vector<Reference> chosen = list_->chosen();
    remove_->setEnabled(!chosen.empty());
    inspector_->setSubjects(chosen.empty() ? std::vector<Subject>()
                                           : std::vector{definitionSubject(*document_.level(), chosen[0])});
    const QString users = chosen.empty() ? QString() : Usage::describe(users_, document_.path(), chosen[0]);
    usedBy_->setText(chosen.empty()    ? QString()
                     : users.isEmpty() ? tr("No level that was found uses it.")
                                       : tr("Used by %1").arg(users));
}

void LibraryPage::removeChosen() {
    document_.edit(tr("Remove from library"), {}, [chosen = list_->chosen()](Level& library) {
        for (const Reference& definition : chosen) {
            const Field& list = *library.type().field(definition.list);
            list.type->remove(list.of(library.record()), list.type->indexOf(list.of(library.record()), definition.id));
        }
    });
}

} // namespace triptych
