#include "editor/ui/inspector/number_box.h"

#include "runtime/gl/qt_types.h"

#include <QLineEdit>
#include <QTimer>
#include <QWheelEvent>

namespace triptych {

bool asksForHistory(const QEvent& event) {
    const auto is = [&](QKeySequence::StandardKey key) { return static_cast<const QKeyEvent&>(event).matches(key); };
    return event.type() == QEvent::ShortcutOverride && (is(QKeySequence::Undo) || is(QKeySequence::Redo));
}

NumberBox::NumberBox(const Field& field, bool whole) : field_(field), whole_(whole), unit_(toQt(field.unitName)) {
    const double span = field.sliderMaximum - field.sliderMinimum;
    step_ = whole ? 1 : span > 0 && span <= 2 ? 0.01 : span > 0 && span <= 20 ? 0.1 : 1;
    setButtonSymbols(NoButtons);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    lineEdit()->setPlaceholderText(tr("Mixed"));
    connect(this, &QAbstractSpinBox::editingFinished, this, [this] {
        if (typing())
            enter(typed(), false);
    });
}

QSize NumberBox::sizeHint() const {
    return {fontMetrics().horizontalAdvance("00.0 " + unit_) + 14, lineEdit()->sizeHint().height() + 4};
}

std::optional<double> NumberBox::typed() const {
    bool valid = false;
    const double value = text().remove(unit_).remove(toQt(field_.unitNameForOne)).replace(',', '.').toDouble(&valid);
    return valid && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

void NumberBox::enter(std::optional<double> value, bool stepped) {
    if (value)
        value_ = std::clamp(whole_ ? std::round(*value) : *value, field_.minimum, field_.maximum);
    showValue();
    if (value)
        Q_EMIT entered(*value_, stepped);
}

void NumberBox::stepBy(int steps) {
    constexpr double precision = 1e6; // so that 0.1 three times is 0.3
    if (const std::optional<double> from = typing() ? typed() : value_)
        enter(std::round((*from + steps * step_) * precision) / precision, true);
}

void NumberBox::setValue(std::optional<double> value) {
    if (std::exchange(value_, value) != value || !typing())
        showValue();
}

void NumberBox::showValue() {
    QLocale digits = locale();
    digits.setNumberOptions(QLocale::OmitGroupSeparator);
    const QString number = value_ ? QString::number(*value_, 'g', 7).replace('.', digits.decimalPoint()) : QString();
    shown_ = number.isEmpty() || unit_.isEmpty() ? number
                                                 : number + ' ' + (*value_ == 1 ? toQt(field_.unitNameForOne) : unit_);
    lineEdit()->setText(shown_);
    lineEdit()->setCursorPosition(0);
}

bool NumberBox::event(QEvent* event) {
    return (asksForHistory(*event) && !typing()) || QAbstractSpinBox::event(event);
}

void NumberBox::wheelEvent(QWheelEvent* event) {
    // Scrolling through the inspector must not change what passes under the pointer.
    hasFocus() ? QAbstractSpinBox::wheelEvent(event) : event->ignore();
}

void NumberBox::focusInEvent(QFocusEvent* event) {
    QAbstractSpinBox::focusInEvent(event);
    QTimer::singleShot(0, this, [this] {
        if (hasFocus() && !typing())
            lineEdit()->selectAll();
    });
}

void NumberBox::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        showValue();
    QAbstractSpinBox::keyPressEvent(event);
}

} // namespace triptych
