#include "editor/modes/iso/tool_options.h"

#include "editor/ui/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QSlider>
#include <QSpinBox>
#include <QToolButton>

namespace triptych::iso {

ToolOptions::ToolOptions(IsoEditor& editor) : editor_(editor), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins(8, 2, 4, 2);
    grid_->setSpacing(3);
    grid_->setColumnStretch(1, 1);
    const auto onlyIf = [](bool applies, int value) { return applies ? std::optional(value) : std::nullopt; };
    addSetting({"brushSize", tr("Brush size"), 1, 16, IsoEditor::largestBrush, [this] { return editor_.brushSize(); },
                [this](int size) { editor_.setBrushSize(size); }},
               editor.button("scatter"));
    addSetting({"density", tr("Density, %"), 1, 100, 100,
                [=, this] { return onlyIf(editor_.paint().scatter, roundToInt(100 * editor_.paint().density)); },
                [this](int percent) { editor_.setScatter(true, percent / 100.0); }});
    addSetting({"setHeight", tr("Height"), 0, 16, maxElevation,
                [=, this] { return onlyIf(editor_.tool().info().id == "set-height", editor_.height()); },
                [this](int height) { editor_.setHeight(height); }});
    addSetting({"cutHeight", tr("Cut above"), 0, 16, maxElevation, [this] { return editor_.aids().cut(); },
                [this](int height) { editor_.aids().cutAt(height); }});
}

void ToolOptions::addSetting(const Setting& setting, QWidget* extra) {
    QLabel* label = plainLabel(setting.label);
    auto* slider = new QSlider(Qt::Horizontal);
    auto* box = new QSpinBox;
    slider->setObjectName(QString(setting.id) + "Slider");
    slider->setRange(setting.least, setting.sliderMost);
    slider->setPageStep(std::max(2, setting.sliderMost / 10));
    slider->setFocusPolicy(Qt::TabFocus);
    box->setObjectName(setting.id);
    box->setRange(setting.least, setting.most);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    const int row = grid_->rowCount();
    for (int column = 0; QWidget* widget : std::initializer_list<QWidget*>{label, slider, box}) {
        widget->setAccessibleName(setting.label);
        grid_->addWidget(widget, row, column++);
    }
    if (extra)
        grid_->addWidget(extra, row, 3);
    const auto refresh = [=, value = setting.value] {
        const std::optional<int> now = value();
        for (QWidget* widget : std::initializer_list<QWidget*>{label, slider, box})
            widget->setVisible(now.has_value());
        const QSignalBlocker quietSlider(slider);
        const QSignalBlocker quietBox(box);
        slider->setValue(now.value_or(0));
        if (now && box->value() != *now)
            box->setValue(*now);
    };
    connect(slider, &QSlider::valueChanged, this, setting.set);
    connect(box, &QSpinBox::valueChanged, this, setting.set);
    connect(&editor_, &IsoEditor::stateChanged, this, refresh);
    refresh();
}

} // namespace triptych::iso
