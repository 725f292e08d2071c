#pragma once

#include "editor/modes/iso/editor.h"

#include <QWidget>

class QGridLayout;

namespace triptych::iso {

/// The brush size, and whichever other settings the tool and the view have at present.
class ToolOptions : public QWidget {
    Q_OBJECT

public:
    explicit ToolOptions(IsoEditor& editor);

private:
    struct Setting {
        const char* id;
        QString label;
        int least;
        int sliderMost;
        int most;
        /// None while the setting does not apply.
        std::function<std::optional<int>()> value;
        std::function<void(int)> set;
    };

    void addSetting(const Setting& setting, QWidget* extra = nullptr);

    IsoEditor& editor_;
    QGridLayout* grid_;
};

} // namespace triptych::iso
