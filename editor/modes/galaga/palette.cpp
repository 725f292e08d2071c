#include "editor/modes/galaga/palette.h"

#include "editor/ui/item_list.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>

namespace triptych::galaga {
namespace {

constexpr QSize rowPicture{36, 36};

/// A rounded piece of space, at twice the size that it is shown in, with whatever `draw` puts on it.
QIcon spaceIcon(const std::function<void(QPainter&, const QRectF&)>& draw) {
    QPixmap picture(2 * rowPicture);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(spaceColour));
    painter.drawRoundedRect(picture.rect(), 8, 8);
    draw(painter, picture.rect());
    painter.end();
    QIcon result(picture);
    result.addPixmap(picture, QIcon::Selected);
    return result;
}

QIcon pathIcon(const GalagaLevel& level, const FlightPath& path) {
    return spaceIcon([&](QPainter& painter, const QRectF& frame) {
        const double scale = frame.height() / std::max(level.fieldSize.x, level.fieldSize.y) * 0.92;
        QPolygonF line;
        if (const std::optional<Curve> curve = Curve::of(&path))
            for (const Vec2 point : curve->points())
                line.append(frame.center() +
                            QPointF(point.x - level.field().centre().x, point.y - level.field().centre().y) * scale);
        painter.setPen(QPen(QColor(path.use == PathUse::Entry ? 0x7df0ff : 0xffb454), 3));
        painter.drawPolyline(line);
    });
}

} // namespace

Palette::Palette(GalagaEditor& editor)
    : editor_(editor), types_(makeItemList("enemyTypes", tr("Enemy types"), rowPicture)),
      paths_(makeItemList("paths", tr("Paths"), rowPicture)) {
    QToolButton* presets = iconButton("path", tr("Add a ready-made path"));
    presets->setPopupMode(QToolButton::InstantPopup);
    presets->setStyleSheet("::menu-indicator { image: none; }");
    presets->setFocusPolicy(Qt::TabFocus);
    presets->setMenu(new QMenu(presets));
    for (const auto& [action, qt] : editor.actions().entries())
        if (action.id.startsWith("preset."))
            presets->menu()->addAction(qt);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    const auto addSection = [&](const QString& title, std::initializer_list<QWidget*> buttons, QWidget* list,
                                int stretch) {
        auto* row = new QHBoxLayout;
        row->setContentsMargins(8, 3, 4, 3);
        row->addWidget(plainLabel(title, "group"), 1);
        for (QWidget* button : buttons)
            row->addWidget(button);
        column->addLayout(row);
        column->addWidget(list, stretch);
    };
    addSection(tr("Enemies"),
               {editor.button("addEnemyType"), editor.button("duplicateEnemyType"), editor.button("removeEnemyType")},
               types_, 4);
    addSection(tr("Paths"),
               {editor.button("drawPath"), presets, editor.button("mirrorPath"), editor.button("removePath")}, paths_,
               5);

    onRowChosen(types_, [this](int row) { editor_.chooseEnemyType(listedTypes_[row].id); });
    onRowChosen(paths_, [this](int row) { editor_.choosePath(listedPaths_[row].id); });
    connect(&editor, &GalagaEditor::stateChanged, this, &Palette::refresh);
    connect(&editor.document(), &Document::changed, this, &Palette::refresh);
    connect(&editor, &GalagaEditor::imagesReloaded, this, [this] {
        listedTypes_ = {};
        refresh();
    });
    refresh();
}

void Palette::refresh() {
    const GalagaLevel& level = editor_.level();
    const bool onPath = editor_.tool().info().id == "path";
    syncRows(types_, listedTypes_, level.enemyTypes, onPath ? -1 : level.enemyTypes.indexOf(editor_.enemyType()),
             [](QListWidgetItem& item, const EnemyType& type, int /*row*/) {
                 item.setText(toQt(type.name).simplified());
                 item.setIcon(spaceIcon([&](QPainter& painter, const QRectF& frame) {
                     painter.drawImage(frame, glowing(Look::of(type)));
                 }));
             });
    syncRows(
        paths_, listedPaths_, level.paths, onPath ? level.paths.indexOf(editor_.path()) : -1,
        [&](QListWidgetItem& item, const FlightPath& path, int /*row*/) {
            item.setText(
                (path.use == PathUse::Entry ? tr("%1 · entry") : tr("%1 · dive")).arg(toQt(path.name).simplified()));
            item.setIcon(pathIcon(level, path));
        });
}

QWidget* makeDivePathsControl(GalagaEditor& editor) {
    const Field& field = *typeOf<EnemyType>().field("divePaths");
    auto* control = new QWidget;
    auto* button = new QPushButton;
    auto* row = new QHBoxLayout(control);
    QLabel* label = plainLabel(toQt(field.label));
    label->setMinimumWidth(label->fontMetrics().horizontalAdvance('c') * 15);
    row->setContentsMargins({});
    row->setSpacing(4);
    row->addWidget(label);
    row->addWidget(button, 1);
    control->setToolTip(plainTip(toQt(field.description)));
    button->setObjectName("divePaths");
    button->setAccessibleName(toQt(field.label));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    button->setMenu(new QMenu(button));

    const auto refresh = [&editor, button] {
        const EnemyType* type = editor.level().enemyTypes.find(editor.enemyType());
        const int count = type ? type->divePaths.size() : 0;
        const FlightPath* only = count == 1 ? editor.level().paths.find(type->divePaths[0]) : nullptr;
        button->setText(only         ? withoutMnemonics(toQt(only->name).simplified())
                        : count == 0 ? Palette::tr("Never dives")
                                     : Palette::tr("%1 paths").arg(count));
    };
    QObject::connect(button->menu(), &QMenu::aboutToShow, button, [&editor, menu = button->menu()] {
        menu->clear();
        const List<Id>& chosen = editor.level().enemyTypes.find(editor.enemyType())->divePaths;
        for (const FlightPath& path : editor.level().paths) {
            QAction* entry = menu->addAction(withoutMnemonics(toQt(path.name).simplified()));
            entry->setCheckable(true);
            entry->setChecked(std::ranges::find(chosen, path.id) != chosen.end());
            QObject::connect(entry, &QAction::triggered, menu, [&editor, id = path.id](bool ticked) {
                editor.edit(Palette::tr("Change dive paths"), {}, [&](GalagaLevel& level) {
                    List<Id>& paths = level.enemyTypes.edit(editor.enemyType())->divePaths;
                    paths.removeIf([&](const Id& other) { return other == id; });
                    if (ticked)
                        paths.append(id);
                });
            });
        }
    });
    QObject::connect(&editor, &GalagaEditor::stateChanged, button, refresh);
    QObject::connect(&editor.document(), &Document::changed, button, refresh);
    refresh();
    return control;
}

} // namespace triptych::galaga
