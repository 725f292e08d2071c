#include "editor/ui/project/folder_page.h"

#include "editor/document/background.h"
#include "editor/document/folder.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/progress.h"
#include "editor/ui/project/level_map.h"
#include "editor/ui/theme.h"

#include <QDir>
#include <QGridLayout>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

namespace triptych {
namespace {

constexpr int pathRole = Qt::UserRole;
constexpr int thingRole = Qt::UserRole + 1;
constexpr int mostMatchesInALevel = 100;

} // namespace

FolderPage::FolderPage(EditorModes modes, const QString& folder, Shelf& shelf, double pixelRatio)
    : shelf_(shelf), index_(modes, folder, pixelRatio), summary_(plainLabel({}, "quiet")), words_(new QLineEdit),
      matches_(new QTreeWidget) {
    summary_->setObjectName("folderSummary");
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    words_->setObjectName("folderSearch");
    words_->setPlaceholderText(tr("Search names, objects and fields"));
    words_->setAccessibleName(words_->placeholderText());
    words_->setClearButtonEnabled(true);
    words_->addAction(icon("search"), QLineEdit::LeadingPosition);
    matches_->setObjectName("folderMatches");
    matches_->setAccessibleName(tr("Matches"));
    matches_->setHeaderHidden(true);
    matches_->hide();
    for (QWidget* side : std::initializer_list<QWidget*>{words_, matches_})
        side->setFixedWidth(360);
    auto* map = new LevelMap(index_);
    QLabel* title = plainLabel(QDir(folder).dirName(), "title");
    title->setSizePolicy(summary_->sizePolicy());
    auto* heading = new QGridLayout;
    heading->setContentsMargins(24, 12, 0, 0);
    heading->setVerticalSpacing(0);
    heading->addWidget(title, 0, 0);
    heading->addWidget(summary_, 1, 0);
    heading->addWidget(words_, 0, 1, 2, 1);
    auto* body = new QHBoxLayout;
    body->addWidget(map, 1);
    body->addWidget(matches_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 12, 0);
    column->addLayout(heading);
    column->addLayout(body, 1);

    connect(&index_, &FolderIndex::changed, this, &FolderPage::describe);
    connect(&index_, &FolderIndex::changed, this, &FolderPage::search);
    connect(words_, &QLineEdit::textChanged, this, &FolderPage::search);
    connect(&searching_, &QFutureWatcherBase::finished, this, [this] { showMatches(searching_.result()); });
    connect(map, &LevelMap::chosen, this, [this](const QString& path) { Q_EMIT chosen(path, {}); });
    connect(map, &LevelMap::renameWanted, this, &FolderPage::rename);
    const auto choose = [this](const QTreeWidgetItem* item) {
        if (const QString path = item->data(0, pathRole).toString(); !path.isEmpty())
            Q_EMIT chosen(path, {Id{item->data(0, thingRole).toString().toStdString()}});
    };
    connect(matches_, &QTreeWidget::itemClicked, this, choose);
    connect(matches_, &QTreeWidget::itemActivated, this, choose);
    describe();
}

void FolderPage::showEvent(QShowEvent* /*event*/) {
    index_.setWanted(true);
    search();
}

void FolderPage::hideEvent(QHideEvent* /*event*/) {
    index_.setWanted(false);
}

void FolderPage::describe() {
    const std::vector<FolderIndex::Entry>& entries = index_.entries();
    const auto libraries =
        std::ranges::count_if(entries, [](const auto& entry) { return entry.level && entry.level->isLibrary; });
    qsizetype problems = 0;
    for (const FolderIndex::Entry& entry : entries)
        problems += entry.problems.size();
    summary_->setText(!index_.ready() ? tr("Reading the folder…")
                      : entries.empty()
                          ? tr("There are no levels in this folder yet. Save one here, and it appears.")
                          : tr("Levels: %1 · Libraries: %2 · Problems: %3 · Right-click a level to rename it")
                                .arg(countOf(entries) - libraries)
                                .arg(libraries)
                                .arg(problems));
}

void FolderPage::search() {
    const QString words = words_->text().trimmed();
    matches_->setVisible(!words.isEmpty());
    std::exchange(searchCancellation_, {}).request();
    if (words.isEmpty())
        return;
    std::map<QString, LevelPtr> levels;
    for (const FolderIndex::Entry& entry : index_.entries())
        levels[entry.path] = entry.level;
    for (const std::shared_ptr<OpenFile>& file : shelf_.all())
        if (levels.contains(file->document.path()))
            levels[file->document.path()] = file->document.level();
    searching_.setFuture(inBackground([levels, words, cancellation = searchCancellation_] {
        Matches all;
        for (const auto& [path, level] : levels) {
            std::vector<Match> found = level && !cancellation.requested()
                                           ? searchLevel(*level, words, mostMatchesInALevel + 1)
                                           : std::vector<Match>();
            if (!found.empty() || QFileInfo(path).fileName().contains(words, Qt::CaseInsensitive))
                all.emplace_back(path, std::move(found));
        }
        return all;
    }));
}

void FolderPage::showMatches(const Matches& matches) {
    matches_->clear();
    QFont bold = font();
    bold.setBold(true);
    for (const auto& [path, found] : matches) {
        auto* group =
            new QTreeWidgetItem(matches_, {QDir::toNativeSeparators(QDir(index_.folder()).relativeFilePath(path))});
        group->setFont(0, bold);
        group->setData(0, pathRole, path);
        for (const Match& match : found) {
            const bool more = group->childCount() == mostMatchesInALevel;
            auto* row = new QTreeWidgetItem(group, {more                     ? tr("And more")
                                                    : match.detail.isEmpty() ? match.thing
                                                                             : match.thing + " · " + match.detail});
            row->setToolTip(0, plainTip(row->text(0)));
            row->setSizeHint(0, {0, fontMetrics().height() + 6});
            row->setData(0, pathRole, path);
            row->setData(0, thingRole, toQt(match.place.thing.text));
        }
        group->setExpanded(true);
    }
    if (matches.empty())
        (new QTreeWidgetItem(matches_, {tr("Nothing matches.")}))->setFlags(Qt::NoItemFlags);
}

void FolderPage::rename(const QString& path) {
    const QFileInfo old(path);
    QString name = QInputDialog::getText(this, tr("Rename"), tr("New name. Links to it in this folder are mended."),
                                         QLineEdit::Normal, old.completeBaseName())
                       .trimmed();
    if (!name.isEmpty() && !name.endsWith(".json", Qt::CaseInsensitive))
        name += ".json";
    if (name.isEmpty() || name == old.fileName())
        return;
    const QString renamed = old.dir().filePath(name);
    Result<QStringList> mended = fail(triptych::tr("a name cannot hold a slash"));
    if (!name.contains('/') && !name.contains('\\'))
        waiter(this, tr("Mending links…"))(
            [&](const Cancellation& /*cancellation*/) { mended = renameInFolder(index_.folder(), path, renamed); });
    if (mended)
        shelf_.follow(path, renamed);
    else
        Dialogs::showError(this, tr("The file could not be renamed."), mended.error());
}

} // namespace triptych
