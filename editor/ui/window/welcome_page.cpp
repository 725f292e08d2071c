#include "editor/ui/window/welcome_page.h"

#include "editor/document/files.h"
#include "editor/document/samples.h"
#include "editor/ui/opening.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/card.h"
#include "runtime/sim/level_file.h"

#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>

namespace triptych {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr int cardsInRow = 4;
constexpr int cardGap = 14;

void addSection(QBoxLayout* column, const QString& title, const std::vector<Card*>& cards) {
    if (cards.empty())
        return;
    auto* grid = new QGridLayout;
    grid->setSpacing(cardGap);
    grid->setColumnStretch(cardsInRow, 1);
    for (int index = 0; index < countOf(cards); ++index)
        grid->addWidget(cards[toIndex(index)], index / cardsInRow, index % cardsInRow);
    column->addSpacing(12);
    column->addWidget(plainLabel(title, "section"));
    column->addLayout(grid);
}

} // namespace

WelcomePage::WelcomePage(EditorModes modes) : modes_(modes) {
    setObjectName("welcome");
    setWidgetResizable(true);
}

void WelcomePage::rememberFile(const QString& path) {
    QStringList recent = QSettings().value(recentKey).toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue(recentKey, recent.mid(0, qsizetype{2} * cardsInRow));
}

void WelcomePage::showEvent(QShowEvent* event) {
    if (!event->spontaneous())
        rebuild();
}

Card* WelcomePage::levelCard(const QString& title, const QString& detail, std::function<Result<LevelPtr>()> load) {
    auto* card = new Card(title, detail, "layers");
    card->loadPicture([modes = modes_, load = std::move(load), ratio = devicePixelRatioF()] {
        const Result<LevelPtr> level = load();
        return level && !(*level)->isLibrary ? thumbnailOf(modes, *level, ratio) : QImage();
    });
    return card;
}

Card* WelcomePage::fileCard(const QString& path, const QString& title, const QString& detail) {
    Card* card = levelCard(title, detail, [path, modes = modes_]() -> Result<LevelPtr> {
        constexpr qint64 largestPictured = 32 << 20; // a larger one takes seconds to read, and quitting would wait
        return QFileInfo(path).size() > largestPictured
                   ? fail(Error{})
                   : openLevel(modes, path).transform([](const Opened& opened) { return opened.level; });
    });
    if (QFileInfo(path).isDir())
        card->setIcon(icon("open"));
    card->setObjectName(path);
    connect(card, &Card::clicked, this, [this, path] { Q_EMIT fileChosen(path); });
    return card;
}

void WelcomePage::rebuild() {
    std::vector<Card*> starts;
    std::vector<Card*> samples;
    std::vector<Card*> recent;
    for (const EditorMode& mode : modes_) {
        Card* card = starts.emplace_back(
            levelCard(toQt(mode.title), toQt(mode.summary), [&mode] { return starterLevel(*mode.rules); }));
        card->setObjectName("new." + toQt(mode.rules->id()));
        connect(card, &Card::clicked, this, [this, &mode] { Q_EMIT newChosen(mode); });
        for (const QString& path : samplesOf(*mode.rules))
            if (const Result<LevelPtr> sample = loadSample(path))
                samples.push_back(fileCard(path, toQt((*sample)->name), tr("Opens as a copy")));
    }
    starts.push_back(new Card(tr("Open a level…"), tr("Or a map from Tiled"), "open"));
    connect(starts.back(), &Card::clicked, this, &WelcomePage::browseChosen);
    for (const QString& path : QSettings().value(recentKey).toStringList())
        if (const QFileInfo file(path); file.exists())
            recent.push_back(fileCard(path, file.fileName(), QDir::toNativeSeparators(file.path())));

    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/app.png").pixmap(QSize(56, 56), devicePixelRatioF()));
    auto* header = new QGridLayout;
    header->setHorizontalSpacing(cardGap);
    header->setVerticalSpacing(0);
    header->setColumnStretch(1, 1);
    header->addWidget(logo, 0, 0, 2, 1);
    header->addWidget(plainLabel(tr("Triptych"), "title"), 0, 1);
    header->addWidget(plainLabel(tr("Make a level, then press F5 to play it."), "quiet"), 1, 1);

    auto* column = new QVBoxLayout;
    column->addStrut(cardsInRow * (Card::pictureSize.width() + cardGap));
    column->addStretch(1);
    column->addLayout(header);
    addSection(column, tr("Start"), starts);
    addSection(column, tr("Recent"), recent);
    addSection(column, tr("Samples"), samples);
    column->addStretch(2);
    auto* content = new QWidget;
    auto* centred = new QHBoxLayout(content);
    centred->setContentsMargins(16, 16, 16, 16);
    centred->addStretch(1);
    centred->addLayout(column);
    centred->addStretch(1);
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(content);
}

} // namespace triptych
