#include "editor/ui/window/status_bar.h"

#include "editor/ui/theme.h"

#include <QLabel>
#include <QLocale>

namespace triptych {

StatusBar::StatusBar() : hint_(plainLabel({}, "quiet")), place_(plainLabel()), zoom_(plainLabel()) {
    setSizeGripEnabled(false);
    setContentsMargins(6, 0, 8, 0);
    hint_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    place_->setObjectName("place");
    // Fixed widths, so that moving the pointer never lays the window out again.
    place_->setFixedWidth(fontMetrics().horizontalAdvance('c') * 42);
    zoom_->setFixedWidth(fontMetrics().horizontalAdvance("000000%"));
    place_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    zoom_->setAlignment(place_->alignment());
    addWidget(hint_, 1);
    addPermanentWidget(place_);
    addPermanentWidget(zoom_);
}

void StatusBar::setPlayBar(QWidget* bar) {
    insertWidget(0, bar, 1);
    setFixedHeight(bar->sizeHint().height() + 5);
}

void StatusBar::describe(const LevelTab* tab, const Viewport& viewport) {
    const bool editing = tab && !viewport.playing();
    const double percent = viewport.view().camera.zoom * 100;
    const std::optional<Pointer> pointer = viewport.pointer();
    hintText_ = editing ? tab->editor->tool().info().hint : QString();
    hint_->setVisible(!viewport.session());
    place_->setVisible(!viewport.playing());
    zoom_->setVisible(!viewport.playing());
    showHint();
    const QString place = editing && pointer ? tab->editor->describe(pointer->point) : QString();
    place_->setText(fontMetrics().elidedText(place, Qt::ElideLeft, place_->width()));
    zoom_->setText(editing ? tr("%1%").arg(locale().toString(percent, 'f', percent < 10 ? 1 : 0)) : QString());
}

void StatusBar::showHint() {
    hint_->setText(
        fontMetrics().elidedText(hintText_, Qt::ElideRight, width() - place_->width() - zoom_->width() - 40));
}

void StatusBar::resizeEvent(QResizeEvent* event) {
    QStatusBar::resizeEvent(event);
    showHint();
}

} // namespace triptych
