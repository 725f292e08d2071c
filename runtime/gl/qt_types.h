#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/text.h"
#include "runtime/core/values.h"

#include <QColor>
#include <QRect>
#include <QString>

namespace triptych {

inline QString toQt(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline QString toQt(const Text& text) {
    return toQt(text.str());
}

inline QColor toQt(Colour colour) {
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

inline QRect toQt(const IRect& rect) {
    return {rect.min.x, rect.min.y, rect.size().x, rect.size().y};
}

inline Colour fromQt(const QColor& colour) {
    return Colour::rgb(colour.rgb(), static_cast<std::uint8_t>(colour.alpha()));
}

inline IVec2 fromQt(QSize size) {
    return {size.width(), size.height()};
}

inline Vec2 fromQt(QPointF point) {
    return {point.x(), point.y()};
}

} // namespace triptych
