#include "editor/ui/project/libraries_panel.h"

#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/theme.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QPushButton>
#include <QToolButton>

namespace triptych {

LibrariesPanel::LibrariesPanel(Document& document, Shelf& shelf)
    : document_(document), shelf_(shelf), libraries_(new QComboBox), list_(new DefinitionList(document)) {
    libraries_->setObjectName("libraries");
    libraries_->setAccessibleName(tr("Library"));
    libraries_->setPlaceholderText(tr("No library yet"));
    libraries_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(libraries_, 1);
    const auto tool = [&](const char* name, const char* picture, const QString& tip, auto run) {
        QToolButton* button = iconButton(picture, tip);
        button->setObjectName(name);
        connect(button, &QToolButton::clicked, this, run);
        top->addWidget(button);
        return button;
    };
    tool("useLibrary", "add", tr("Use a library, or start a new one"), [this] { addLibrary(); });
    needLibrary_ = {
        libraries_,
        tool("openLibrary", "open", tr("Open this library in a tab"),
             [this] { Q_EMIT openWanted(toQt(current().path)); }),
        tool("leaveLibrary", "remove", tr("Stop using this library, and keep copies of what the level needs"), [this] {
            document_.edit(tr("Stop using library"), {},
                           [file = current()](Level& level) { leaveLibrary(level, file); });
        })};

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 4, 6, 6);
    column->addLayout(top);
    column->addWidget(list_, 1);
    const auto button = [&](const char* name, const QString& text, const QString& tip, auto run) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setToolTip(plainTip(tip));
        connect(made, &QPushButton::clicked, this, run);
        column->addWidget(made);
        return made;
    };
    move_ =
        button("moveToLibrary", tr("Move to Library"),
               tr("Share it, and what it needs, with every level that uses the library."), [this] { moveToLibrary(); });
    take_ = button("takeFromLibrary", tr("Use the Library's Version"),
                   tr("The library has another version of it. Drop the level's own for that one."),
                   [this] { takeFromLibrary(); });
    copy_ = button("keepOwn", tr("Make Own Copy"), tr("From now on it changes in this level alone."), [this] {
        document_.edit(tr("Make own copy"), {}, [chosen = list_->chosen()](Level& level) {
            for (const Reference& definition : chosen)
                keepOwn(level, definition);
        });
    });
    connect(list_, &DefinitionList::changed, this, &LibrariesPanel::refresh);
    connect(libraries_, &QComboBox::activated, this, &LibrariesPanel::refresh);
}

LinkedFile LibrariesPanel::current() const {
    return {libraries_->currentData().toString().toStdString()};
}

LevelPtr LibrariesPanel::currentLibrary() const {
    const auto library = current().path.empty() ? fail(Error{}) : shelf_.library(current());
    return library && &(*library)->document.level()->mode() == &document_.level()->mode() ? (*library)->document.level()
                                                                                          : nullptr;
}

std::vector<Reference> LibrariesPanel::chosenOwn(bool inLibrary) const {
    const LevelPtr library = currentLibrary();
    std::vector<Reference> own = list_->chosen();
    std::erase_if(own, [&](const Reference& definition) {
        return lenderOf(*document_.level(), definition) ||
               inLibrary != (library && definition.find(library->type(), library->record()));
    });
    return own;
}

void LibrariesPanel::refresh() {
    const Level& level = *document_.level();
    const QVariant shown = libraries_->currentData();
    libraries_->clear();
    for (const LibraryLink& link : level.libraries)
        libraries_->addItem(QFileInfo(toQt(link.file.path)).fileName(), toQt(link.file.path));
    libraries_->setCurrentIndex(std::max(0, libraries_->findData(shown)));
    for (QWidget* widget : needLibrary_)
        widget->setEnabled(!level.libraries.empty());
    move_->setEnabled(!chosenOwn(false).empty() && (level.libraries.empty() || currentLibrary()));
    take_->setVisible(!chosenOwn(true).empty());
    copy_->setEnabled(
        std::ranges::any_of(list_->chosen(), [&](const Reference& one) { return lenderOf(level, one) != nullptr; }));
}

bool LibrariesPanel::addLibrary() {
    const Mode& mode = document_.level()->mode();
    const QString name = toQt(mode.id()) + ".library.json";
    const QString path = realPath(Dialogs::libraryToUse(
        window(), document_.path().isEmpty() ? name : QFileInfo(document_.path()).dir().filePath(name)));
    if (path.isEmpty())
        return false;
    const LinkedFile file{path.toStdString()};
    auto library = (QFileInfo::exists(path) ? Result<>() : saveLevel(*blankLibrary(mode), path)).and_then([&] {
        return shelf_.library(file);
    });
    if (library && &(*library)->document.level()->mode() != &mode)
        library = failIn(file.path, {triptych::tr("this is not a library for %1 levels").arg(mode.id())});
    if (!library) {
        Dialogs::showError(window(), tr("The library could not be used."), library.error());
        return false;
    }
    document_.edit(tr("Use library"), {},
                   [&](Level& level) { useLibrary(level, file, *(*library)->document.level()); });
    libraries_->setCurrentIndex(libraries_->findData(path));
    refresh();
    return true;
}

void LibrariesPanel::moveToLibrary() {
    const LevelPtr library = !document_.level()->libraries.empty() || addLibrary() ? currentLibrary() : nullptr;
    if (!library)
        return;
    document_.edit(tr("Move to library"), {}, [&, chosen = chosenOwn(false), file = current()](Level& level) {
        for (const Reference& one : chosen)
            for (const Reference& definition : withDependencies(level, one))
                if (!definition.find(library->type(), library->record()))
                    lend(level, definition, file);
    });
}

void LibrariesPanel::takeFromLibrary() {
    document_.edit(tr("Use the library's version"), {},
                   [library = currentLibrary(), chosen = chosenOwn(true), file = current()](Level& level) {
                       for (const Reference& definition : chosen)
                           level.type()
                               .field(definition.list)
                               ->type->item->assign(definition.edit(level.type(), level.record()),
                                                    definition.find(library->type(), library->record()));
                       for (const Reference& definition : chosen)
                           lend(level, definition, file);
                   });
}

} // namespace triptych
