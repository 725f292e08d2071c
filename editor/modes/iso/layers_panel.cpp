#include "editor/modes/iso/layers_panel.h"

#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QListWidget>

namespace triptych::iso {

LayersPanel::LayersPanel(IsoEditor& editor) : editor_(editor), list_(new QListWidget) {
    list_->setObjectName("layerList");
    list_->setAccessibleName(tr("Layers"));
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMinimumHeight(48);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 2, 0);
    row->setSpacing(1);
    row->addWidget(list_);
    row->addLayout(editor.buttonColumn({"addLayer", "raiseLayer", "lowerLayer", "removeLayer"}));

    const auto choose = [this] {
        if (list_->currentRow() >= 0)
            editor_.chooseLayer(layerOfRow(list_->currentRow()));
    };
    connect(list_, &QListWidget::currentRowChanged, this, choose);
    connect(list_, &QListWidget::itemClicked, this, choose);
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const bool visible = item->checkState() == Qt::Checked;
        editor_.edit(visible ? tr("Show layer") : tr("Hide layer"), {},
                     [&](IsoLevel& level) { level.layers.edit(layerOfRow(list_->row(item))).visible = visible; });
    });
    connect(&editor, &IsoEditor::stateChanged, this, &LayersPanel::refresh);
    connect(&editor.document(), &Document::changed, this, &LayersPanel::refresh);
    refresh();
}

void LayersPanel::refresh() {
    const QSignalBlocker quiet(list_);
    const List<Layer>& layers = editor_.level().layers;
    if (list_->count() != layers.size() + 1) {
        list_->clear();
        for (int row = 0; row < layers.size(); ++row)
            list_->addItem(QString());
        new QListWidgetItem(icon("layers"), tr("Ground"), list_);
    }
    for (int row = 0; row < layers.size(); ++row) {
        const Layer& layer = layers[layerOfRow(row)];
        const QString name = toQt(layer.name);
        list_->item(row)->setText(
            layer.followsGround ? name : tr("%1, at height %2").arg(name, QString::number(layer.height)));
        list_->item(row)->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
    }
    list_->doItemsLayout(); // a row is added before it has the text that gives it its height
    list_->setCurrentRow(layerOfRow(editor_.layer()));
}

} // namespace triptych::iso
