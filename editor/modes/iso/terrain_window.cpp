#include "editor/modes/iso/terrain_window.h"

#include "editor/modes/iso/sheet_view.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/theme.h"
#include "runtime/modes/iso/terrain.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>
#include <QTreeWidget>

namespace triptych::iso {
namespace {

/// Clockwise from the top, in halves of the diamond.
constexpr std::array<Vec2, 4> diamondCorners{Vec2(0, -1), Vec2(1, 0), Vec2(0, 1), Vec2(-1, 0)};

Vec2 markPoint(TerrainKind kind, std::size_t part) {
    return kind == TerrainKind::Corners ? diamondCorners[part]
                                        : (diamondCorners[part] + diamondCorners[(part + 1) % 4]) / 2.0;
}

Colour nextColour(int count) {
    return fromQt(QColor::fromHsv(count * 137 % 360, 190, 240));
}

} // namespace

void TerrainWindow::open(IsoEditor& editor) {
    qDeleteAll(Dialogs::mainWindow()->findChildren<TerrainWindow*>());
    (new TerrainWindow(editor))->show();
}

TerrainWindow::TerrainWindow(IsoEditor& editor)
    : ToolWindow(editor.document(), editor, tr("Mark Terrains")), editor_(editor),
      current_(editor.paint().terrain.value_or(TerrainRef{editor.tile().tileset, {}})), tree_(new QTreeWidget),
      sheet_(new SheetView(56)) {
    tree_->setObjectName("terrainList");
    tree_->setAccessibleName(tr("Terrain sets and terrains"));
    tree_->setHeaderHidden(true);
    tree_->setItemsExpandable(false);
    tree_->setRootIsDecorated(false);
    sheet_->setObjectName("terrainSheet");
    sheet_->setAccessibleName(tr("Tiles"));
    sheet_->setSelectionMode(QAbstractItemView::NoSelection);
    sheet_->setDecoration([this](QPainter& painter, IVec2 place) { drawMarks(painter, place); });
    sheet_->viewport()->installEventFilter(this);
    setForm_ = new Form(editor.document(), setSubject());
    terrainForm_ = new Form(editor.document(), terrainSubject());

    auto* buttons = new QGridLayout;
    const auto addButton = [&](const char* id, const char* icon, const QString& text, const QString& tip,
                               const std::function<void()>& clicked) {
        QToolButton* button = iconButton(icon, tip);
        button->setObjectName(id);
        button->setText(text);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button, buttons->count() / 2, buttons->count() % 2);
        connect(button, &QToolButton::clicked, this, [this, clicked] {
            tree_->setFocus(); // so that a half-typed name counts for what it was typed for
            clicked();
        });
        return button;
    };
    addButton("addCornerSet", "add", tr("Corner Set"), tr("For areas, such as grass and sand."),
              [this] { addSet(TerrainKind::Corners); });
    addButton("addEdgeSet", "add", tr("Edge Set"), tr("For roads and fences."), [this] { addSet(TerrainKind::Edges); });
    needingSet_ = {
        addButton("addTerrain", "add", tr("Terrain"), tr("Add a terrain to the set."), [this] { addTerrain(); }),
        addButton("removeTerrain", "remove", tr("Remove"), tr("Remove the terrain or the set, with its marks."),
                  [this] { removeCurrent(); })};
    auto* left = new QVBoxLayout;
    left->addWidget(tree_, 1);
    left->addLayout(buttons);
    left->addWidget(setForm_);
    left->addWidget(terrainForm_);
    QLabel* hint = plainLabel(tr("Choose a terrain, then click or drag over the corners or edges where it lies. Shift "
                                 "marks a whole tile. The right button or Ctrl clears."),
                              "quiet");
    hint->setWordWrap(true);
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* grid = new QGridLayout(this);
    grid->addLayout(left, 0, 0, 2, 1);
    grid->addWidget(sheet_, 0, 1, 1, 2);
    grid->addWidget(hint, 1, 1);
    grid->addWidget(close, 1, 2);
    grid->setColumnMinimumWidth(0, 270);
    grid->setColumnStretch(1, 1);
    resize(900, 540);

    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(tree_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!item)
            return;
        current_.set = {item->data(0, Qt::UserRole).toString().toStdString()};
        current_.number = item->parent() ? item->parent()->indexOfChild(const_cast<QTreeWidgetItem*>(item)) + 1 : 0;
        QMetaObject::invokeMethod(this, &TerrainWindow::refresh, Qt::QueuedConnection);
    });
    connect(&editor.document(), &Document::changed, this, &TerrainWindow::refresh);
    connect(&editor, &IsoEditor::imagesReloaded, this, &TerrainWindow::refresh);
    refresh();
}

const TerrainSet* TerrainWindow::set() const {
    const Tileset* tileset = editor_.level().tilesets.find(current_.tileset);
    return tileset ? tileset->terrainSets.find(current_.set) : nullptr;
}

void TerrainWindow::editSet(const QString& text, Gesture gesture, const std::function<void(TerrainSet&)>& change) {
    editor_.edit(text, gesture, [&](IsoLevel& level) {
        setSubject().write(level, [&](void* found) { change(*static_cast<TerrainSet*>(found)); });
    });
}

Subject TerrainWindow::setSubject() {
    return {{},
            &typeOf<TerrainSet>(),
            [this](const Level& /*level*/, const auto& visit) {
                if (set())
                    visit(set());
            },
            [this](Level& level, const auto& change) {
                if (set())
                    change(
                        static_cast<IsoLevel&>(level).tilesets.edit(current_.tileset)->terrainSets.edit(current_.set));
            }};
}

Subject TerrainWindow::terrainSubject() {
    const auto chosen = [this] { return set() && current_.number > 0 && current_.number <= set()->terrains.size(); };
    return {{},
            &typeOf<Terrain>(),
            [this, chosen](const Level& /*level*/, const auto& visit) {
                if (chosen())
                    visit(&set()->terrains[current_.number - 1]);
            },
            [this, chosen](Level& level, const auto& change) {
                if (chosen())
                    setSubject().write(level, [&](void* found) {
                        change(&static_cast<TerrainSet*>(found)->terrains.edit(current_.number - 1));
                    });
            }};
}

void TerrainWindow::addSet(TerrainKind kind) {
    const TerrainSet added{Id::fresh(),
                           (kind == TerrainKind::Corners ? tr("Areas") : tr("Roads")).toStdString(),
                           kind,
                           {{tr("Terrain %1").arg(1).toStdString(), nextColour(0)}}};
    current_ = {current_.tileset, added.id, 1};
    editor_.edit(tr("Add terrain set"), {}, [&](IsoLevel& level) {
        if (Tileset* tileset = level.tilesets.edit(current_.tileset))
            tileset->terrainSets.append(added);
    });
}

void TerrainWindow::addTerrain() {
    const int count = set() ? set()->terrains.size() : TerrainSet::mostTerrains;
    if (count >= TerrainSet::mostTerrains)
        return;
    current_.number = count + 1;
    editSet(tr("Add terrain"), {}, [&](TerrainSet& edited) {
        edited.terrains.append({tr("Terrain %1").arg(count + 1).toStdString(), nextColour(count)});
    });
}

void TerrainWindow::removeCurrent() {
    if (current_.number > 0)
        editSet(tr("Remove terrain"), {}, [&](TerrainSet& edited) { removeTerrain(edited, current_.number); });
    else if (set())
        editor_.edit(tr("Remove terrain set"), {},
                     [&](IsoLevel& level) { level.tilesets.edit(current_.tileset)->terrainSets.remove(current_.set); });
}

void TerrainWindow::refresh() {
    const Tileset* tileset = editor_.level().tilesets.find(current_.tileset);
    const List<TerrainSet> sets = tileset ? tileset->terrainSets : List<TerrainSet>();
    if (!set() && !sets.empty())
        current_ = {current_.tileset, sets[0].id, 1};
    current_.number = set() ? std::min(current_.number, set()->terrains.size()) : 0;
    const QSignalBlocker quiet(tree_);
    tree_->clear();
    for (const TerrainSet& each : sets) {
        auto* heading = new QTreeWidgetItem(tree_, {toQt(each.name)});
        heading->setIcon(0, icon("terrain"));
        for (int number = 0; number <= each.terrains.size(); ++number) {
            auto* item = number == 0
                             ? heading
                             : new QTreeWidgetItem(heading, {tr("%1. %2").arg(QString::number(number),
                                                                              toQt(each.terrains[number - 1].name))});
            item->setData(0, Qt::UserRole, toQt(each.id.text));
            if (number > 0)
                item->setData(0, Qt::DecorationRole, toQt(each.terrains[number - 1].colour));
            if (each.id == current_.set && number == current_.number)
                tree_->setCurrentItem(item);
        }
    }
    tree_->expandAll();
    setForm_->setSubject(setSubject());
    terrainForm_->setSubject(terrainSubject());
    setForm_->setVisible(set() && current_.number == 0);
    terrainForm_->setVisible(current_.number > 0);
    for (QWidget* button : needingSet_)
        button->setEnabled(set() != nullptr);
    sheet_->showTileset(tileset);
    if (tileset)
        setWindowTitle(tr("Terrains of %1").arg(toQt(tileset->name)));
}

std::pair<Vec2, Vec2> TerrainWindow::diamond() const {
    const Tileset& tileset = *editor_.level().tilesets.find(current_.tileset);
    return {tileset.anchor, editor_.scene().projection().half / tileset.scale};
}

void TerrainWindow::drawMarks(QPainter& painter, IVec2 place) const {
    if (!set())
        return;
    const auto [middle, half] = diamond();
    const auto at = [&, middle = middle, half = half](Vec2 share) {
        return QPointF(middle.x + share.x * half.x, middle.y + share.y * half.y);
    };
    const Marks marks = set()->marksOf(place);
    const bool corners = set()->kind == TerrainKind::Corners;
    QFont font = painter.font();
    font.setPixelSize(std::max(1, roundToInt(half.y * 0.55)));
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t part = 0; part < 4; ++part) {
        const Vec2 corner = diamondCorners[part];
        const Vec2 next = diamondCorners[(part + 1) % 4];
        const QPolygonF shape =
            corners ? QPolygonF({at(corner), at((corner + next) / 2.0), at(Vec2(0)), at((corner - next) / 2.0)})
                    : QPolygonF({at(corner), at(next), at(Vec2(0))});
        const bool chosen = marks[part] == current_.number;
        painter.setPen(QPen(QColor(16, 20, 31, 110), 0));
        painter.setBrush(marks[part] == 0 ? QBrush()
                                          : toQt(set()->terrains[marks[part] - 1].colour.faded(chosen ? 0.7 : 0.35)));
        if (hovered_ == Spot{place, part} && current_.number > 0) {
            painter.setPen(QPen(Qt::white, 0));
            painter.setBrush(toQt(set()->terrains[current_.number - 1].colour.faded(0.85)));
        }
        painter.drawPolygon(shape);
        painter.setPen(chosen ? Qt::white : QColor(16, 20, 31));
        if (const QPointF centre = at(markPoint(set()->kind, part) * (corners ? 0.5 : 0.66)); marks[part] != 0)
            painter.drawText(QRectF(centre, centre).adjusted(-half.x, -half.y, half.x, half.y), Qt::AlignCenter,
                             QString::number(marks[part]));
    }
}

std::optional<TerrainWindow::Spot> TerrainWindow::spotAt(QPointF point) const {
    const auto tile = sheet_->tileAt(point);
    if (!tile || !set())
        return std::nullopt;
    const auto [middle, half] = diamond();
    const Vec2 share = (tile->second - middle) / half;
    std::size_t nearest = 0;
    for (std::size_t part = 1; part < 4; ++part)
        if (glm::distance(share, markPoint(set()->kind, part)) < glm::distance(share, markPoint(set()->kind, nearest)))
            nearest = part;
    return Spot{tile->first, nearest};
}

void TerrainWindow::reject() {
    if (const std::optional<Gesture> gesture = std::exchange(drag_, {}))
        editor_.document().cancel(*gesture);
    else
        ToolWindow::reject();
}

bool TerrainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Leave)
        hovered_.reset();
    if (event->type() == QEvent::MouseButtonRelease)
        drag_.reset();
    const bool pressed = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (!pressed && event->type() != QEvent::MouseMove)
        return ToolWindow::eventFilter(watched, event);
    const auto& mouse = *static_cast<QMouseEvent*>(event);
    const bool clears = mouse.buttons().testFlag(Qt::RightButton) || mouse.modifiers().testFlag(Qt::ControlModifier);
    if (pressed) {
        tree_->setFocus();
        drag_ = Gesture::begin();
    }
    if (const std::optional<Spot> spot = spotAt(mouse.position()); std::exchange(hovered_, spot) != spot)
        sheet_->viewport()->update();
    if (!drag_ || !hovered_ || (!clears && current_.number == 0))
        return false;
    Marks marks = set()->marksOf(hovered_->place);
    for (std::size_t part = 0; part < 4; ++part)
        if (part == hovered_->part || mouse.modifiers().testFlag(Qt::ShiftModifier))
            marks[part] = clears ? 0 : current_.number;
    editSet(tr("Mark terrain"), *drag_, [&](TerrainSet& edited) { edited.setMarks(hovered_->place, marks); });
    return true;
}

} // namespace triptych::iso
