#include "editor/ui/project/level_map.h"

#include "editor/ui/theme.h"
#include "editor/ui/window/card.h"

#include <QAction>
#include <QDir>
#include <QPainter>
#include <QPainterPath>
#include <QScrollBar>

#include <deque>

namespace triptych {
namespace {

constexpr QSize gap(64, 36);
constexpr int border = 24;

using Links = std::vector<std::vector<int>>;

/// A column for each step from a level that nothing leads to. Each group of linked levels has rows of its own.
std::vector<IVec2> arrange(const Links& links, int columns) {
    const int count = countOf(links);
    std::vector<bool> entered(links.size());
    for (int from = 0; from < count; ++from)
        for (const int to : links[toIndex(from)])
            entered[toIndex(to)] = entered[toIndex(to)] || to != from;
    constexpr IVec2 unplaced(-1);
    std::vector<IVec2> places(links.size(), unplaced);
    int top = 0;
    for (const bool inCycle : {false, true}) {
        for (int first = 0; first < count; ++first) {
            if (places[toIndex(first)] != unplaced || links[toIndex(first)].empty() ||
                entered[toIndex(first)] != inCycle)
                continue;
            std::vector<int> rowsUsed{1};
            places[toIndex(first)] = {0, top};
            for (std::deque<int> waiting{first}; !waiting.empty(); waiting.pop_front()) {
                const int column = places[toIndex(waiting.front())].x + 1;
                rowsUsed.resize(std::max(rowsUsed.size(), toIndex(column + 1)));
                for (const int next : links[toIndex(waiting.front())]) {
                    if (places[toIndex(next)] != unplaced)
                        continue;
                    places[toIndex(next)] = {column, top + rowsUsed[toIndex(column)]++};
                    waiting.push_back(next);
                }
            }
            top += std::ranges::max(rowsUsed);
        }
    }
    for (int loose = 0; IVec2& place : places) {
        if (place != unplaced)
            continue;
        place = {loose % columns, top + loose / columns};
        ++loose;
    }
    return places;
}

/// Lies under the cards, and draws the arrows between them.
class Board : public QWidget {
public:
    std::vector<std::pair<const QWidget*, const QWidget*>> arrows;

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const auto& [from, to] : arrows) {
            // An arrow that goes back runs lower, so that two between one pair of levels are both seen.
            const int direction = to->x() > from->x() ? 1 : -1;
            const bool sameColumn = to->x() == from->x();
            const auto edge = [&](const QWidget* card, bool right) {
                return QPointF(card->x() + (right ? card->width() : 0),
                               card->y() + card->height() / 2.0 - direction * 14);
            };
            const QPointF start = edge(from, direction > 0 || sameColumn);
            const QPointF tip = edge(to, direction < 0);
            const QPointF along(direction, 0);
            QPainterPath line(start);
            const bool distant = std::abs(tip.x() - start.x()) > 2 * gap.width();
            if (distant) {
                // Through the gap under the row, not behind the cards in it.
                const double lane = from->geometry().bottom() + gap.height() / 2.0 + direction * 5;
                const double turn = gap.width() / 2.0;
                line.cubicTo(start + along * turn, QPointF(start.x(), lane),
                             QPointF(start.x() + direction * 2 * turn, lane));
                line.lineTo(tip.x() - direction * 2 * turn, lane);
                line.cubicTo(QPointF(tip.x(), lane), tip - along * 1.6 * turn, tip - along * 9);
            } else {
                line.cubicTo(start + along * (sameColumn ? -40 : 36), tip - along * 40, tip - along * 9);
            }
            painter.strokePath(line, QPen(palette().highlight(), 2));
            QPainterPath head;
            head.addPolygon(QPolygonF({tip, tip - along * 11 + QPointF(0, 6), tip - along * 11 - QPointF(0, 6)}));
            painter.fillPath(head, palette().highlight());
        }
    }
};

} // namespace

LevelMap::LevelMap(const FolderIndex& index) : index_(index) {
    setObjectName("levelMap");
    connect(&index, &FolderIndex::changed, this, &LevelMap::rebuild);
}

int LevelMap::columnsThatFit() const {
    return std::max(1, (width() - 2 * border + gap.width() - 12) / (Card::pictureSize.width() + gap.width()));
}

void LevelMap::resizeEvent(QResizeEvent* event) {
    QScrollArea::resizeEvent(event);
    if (columnsThatFit() != columns_)
        rebuild();
}

QWidget* LevelMap::cardFor(const FolderIndex::Entry& entry) {
    const bool isLibrary = entry.level && entry.level->isLibrary;
    const QString name = QDir::toNativeSeparators(QDir(index_.folder()).relativeFilePath(entry.path));
    const QString detail = !entry.level ? tr("It cannot be read")
                           : isLibrary  ? tr("Library")
                                        : toQt(entry.level->name).simplified();
    auto* card = new Card(name, detail, isLibrary ? "link" : "layers");
    card->setObjectName(entry.path);
    card->setPicture(entry.picture);
    if (!entry.problems.isEmpty())
        card->setBadge(entry.errors > 0 ? icon("error", 0xe5534b) : icon("warning", 0xd9980f),
                       QString::number(entry.problems.size()));
    QStringList tip{name};
    for (const QString& next : entry.leadsTo)
        tip.append(tr("Leads to %1").arg(QFileInfo(next).fileName()));
    card->setToolTip(plainTip((tip + entry.problems.mid(0, 8)).join('\n')));
    connect(card, &Card::clicked, this, [this, path = entry.path] { Q_EMIT chosen(path); });
    auto* rename = new QAction(tr("Rename…"), card);
    rename->setShortcut(Qt::Key_F2);
    rename->setShortcutContext(Qt::WidgetShortcut);
    // Queued, since the card is replaced meanwhile.
    connect(
        rename, &QAction::triggered, this, [this, path = entry.path] { Q_EMIT renameWanted(path); },
        Qt::QueuedConnection);
    card->addAction(rename);
    card->setContextMenuPolicy(Qt::ActionsContextMenu);
    return card;
}

void LevelMap::rebuild() {
    const std::vector<FolderIndex::Entry>& entries = index_.entries();
    QHash<QString, int> numbers;
    for (int number = 0; const FolderIndex::Entry& entry : entries)
        numbers[realPath(entry.path)] = number++;
    Links links;
    for (const FolderIndex::Entry& entry : entries) {
        links.emplace_back();
        for (const QString& next : entry.leadsTo)
            if (numbers.contains(next) && next != entry.path)
                links.back().push_back(numbers[next]);
    }
    columns_ = columnsThatFit();
    const std::vector<IVec2> places = arrange(links, columns_);

    auto* board = new Board;
    std::vector<QWidget*> cards;
    QRect all;
    for (std::size_t number = 0; number < entries.size(); ++number) {
        QWidget* card = cards.emplace_back(cardFor(entries[number]));
        card->setParent(board);
        card->move(border + places[number].x * (card->width() + gap.width()),
                   border / 2 + places[number].y * (card->height() + gap.height()));
        all |= card->geometry();
    }
    for (std::size_t from = 0; from < links.size(); ++from)
        for (const int to : links[from])
            board->arrows.emplace_back(cards[from], cards[toIndex(to)]);
    board->resize(all.right() + border + gap.width() / 4, all.bottom() + gap.height());
    const QPoint scrolled(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QString focused = widget() && widget()->focusWidget() && widget()->focusWidget()->hasFocus()
                                ? widget()->focusWidget()->objectName()
                                : QString();
    if (QWidget* old = takeWidget())
        old->deleteLater();
    setWidget(board);
    horizontalScrollBar()->setValue(scrolled.x());
    verticalScrollBar()->setValue(scrolled.y());
    if (auto* card = focused.isEmpty() ? nullptr : board->findChild<QWidget*>(focused))
        card->setFocus();
}

} // namespace triptych
