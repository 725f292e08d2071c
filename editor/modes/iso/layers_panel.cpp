#include "editor/modes/iso/layers_panel.h"

#include "editor/ui/theme.h"
#include "runtime/modes/iso/edits.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QToolButton>
#include <QTreeWidget>

namespace triptych::iso {
namespace {

QString detailOf(const Layer& layer) {
    QStringList parts;
    if (!layer.followsGround)
        parts.append(LayersPanel::tr("height %1").arg(layer.height));
    if (layer.order != LayerOrder::Depth)
        parts.append(LayersPanel::tr("ordered"));
    if (layer.collision)
        parts.append(LayersPanel::tr("collision"));
    if (layer.opacity < 1)
        parts.append(LayersPanel::tr("%1%").arg(roundToInt(100 * layer.opacity)));
    return parts.join(", ");
}

} // namespace

LayersPanel::LayersPanel(IsoEditor& editor) : editor_(editor), list_(new QTreeWidget) {
    list_->setObjectName("layerList");
    list_->setAccessibleName(tr("Layers"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMinimumHeight(48);
    list_->setColumnCount(ColumnCount);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(0);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(Name, QHeaderView::Stretch);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 0);
    for (const char* id : {"addLayer", "addFloor", "raiseLayer", "lowerLayer", "trueDepth", "removeLayer"})
        buttons->addWidget(editor.button(id));
    buttons->insertStretch(buttons->count() - 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(1);
    column->addWidget(list_);
    column->addLayout(buttons);

    const auto layerOf = [this](QTreeWidgetItem* item) { return layerOfRow(list_->indexOfTopLevelItem(item)); };
    connect(list_, &QTreeWidget::currentItemChanged, this, [=, this](QTreeWidgetItem* item) {
        if (item && list_->hasFocus())
            editor_.chooseLayer(layerOf(item));
    });
    connect(list_, &QTreeWidget::itemPressed, this, [=, this](QTreeWidgetItem* item, int clicked) {
        clicked < Name ? toggle(layerOf(item), clicked) : editor_.chooseLayer(layerOf(item));
    });
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [=, this](QTreeWidgetItem* item, int clicked) {
        clicked < Name ? toggle(layerOf(item), clicked) : list_->editItem(item, Name);
    });
    connect(list_, &QTreeWidget::itemChanged, this, [=, this](QTreeWidgetItem* item) {
        const std::string name = item->text(Name).trimmed().toStdString();
        if (const int layer = layerOf(item); layer != groundLayer && !name.empty())
            editor_.edit(tr("Rename layer"), {}, [&](IsoLevel& level) { level.layers.edit(layer).name = name; });
        refresh();
    });
    // The panel's holder passes the keys on to the level.
    connect(list_->itemDelegate(), &QAbstractItemDelegate::closeEditor, this, [this] {
        if (list_->hasFocus())
            parentWidget()->setFocus();
    });
    connect(&editor, &IsoEditor::stateChanged, this, &LayersPanel::refresh);
    connect(&editor.document(), &Document::changed, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::toggle(int layer, int column) {
    column == Eye ? editor_.toggleVisible(layer) : editor_.toggleLocked(layer);
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(list_);
    const IsoLevel& level = editor_.level();
    while (list_->topLevelItemCount() > level.layers.size() + 1)
        delete list_->takeTopLevelItem(0);
    for (int row = 0; row <= level.layers.size(); ++row) {
        QTreeWidgetItem* item =
            row < list_->topLevelItemCount() ? list_->topLevelItem(row) : new QTreeWidgetItem(list_);
        const int layer = layerOfRow(row);
        // Only what has changed, since this follows every dab of the brush.
        const auto showState = [&](int column, const QString& state, const char* iconName, bool usual) {
            if (item->data(column, Qt::AccessibleTextRole).toString() == state)
                return;
            item->setData(column, Qt::AccessibleTextRole, state);
            item->setToolTip(column, state);
            item->setIcon(column, icon(iconName, usual ? palette().placeholderText().color() : QColor()));
        };
        showState(Eye, level.visible(layer) ? tr("Visible") : tr("Hidden"), level.visible(layer) ? "visible" : "hidden",
                  level.visible(layer));
        showState(Padlock, level.locked(layer) ? tr("Locked") : tr("Unlocked"), level.locked(layer) ? "lock" : "unlock",
                  !level.locked(layer));
        item->setText(Name, layer == groundLayer ? tr("Ground") : toQt(level.layers[layer].name));
        item->setText(Detail, layer == groundLayer ? QString() : detailOf(level.layers[layer]));
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                       (layer == groundLayer ? Qt::NoItemFlags : Qt::ItemIsEditable));
    }
    list_->setCurrentItem(list_->topLevelItem(layerOfRow(editor_.layer())), Name);
}

} // namespace triptych::iso
