#include "runtime/gl/hud.h"

namespace triptych::hud {
namespace {

constexpr TextStyle keyStyle{12, Colour::rgb(0x10141f), true, {0, 0.5}};
constexpr TextStyle meaningStyle{13, white, false, {0, 0.5}};
constexpr double keyPadding = 6;
constexpr double keyGap = 18;

double widthOf(const DrawList& list, const std::vector<Caption>& keys) {
    double width = -keyGap;
    for (const Caption& key : keys)
        width += list.measure(toQt(key.label), keyStyle).x + 3 * keyPadding +
                 list.measure(toQt(key.value), meaningStyle).x + keyGap;
    return width;
}

void drawKeys(DrawList& list, const std::vector<Caption>& keys, Vec2 where, double opacity) {
    const auto faded = [&](TextStyle style) {
        style.colour = style.colour.faded(opacity);
        return style;
    };
    where.x -= widthOf(list, keys) / 2;
    for (const Caption& key : keys) {
        const double capWidth = list.measure(toQt(key.label), keyStyle).x + 2 * keyPadding;
        list.fill(Rect::at(where - Vec2(0, 10), {capWidth, 20}), Colour::rgb(0xdfe5f2).faded(opacity), 4);
        list.text(toQt(key.label), where + Vec2(keyPadding, 0), faded(keyStyle));
        where.x += capWidth + keyPadding;
        list.text(toQt(key.value), where, faded(meaningStyle));
        where.x += list.measure(toQt(key.value), meaningStyle).x + keyGap;
    }
}

} // namespace

void badge(DrawList& list, const QString& text, Vec2 where, Vec2 anchor, const QImage& icon) {
    constexpr TextStyle style{17, white, true, {1, 0.5}};
    constexpr double padding = 12;
    const Vec2 iconSize = Vec2(fromQt(icon.size())) * std::min(1.0, 28.0 / std::max(1, icon.height()));
    const Vec2 size(list.measure(text, style).x + 2 * padding + (icon.isNull() ? 0 : iconSize.x + 8), 36);
    const Rect plate = Rect::at(glm::floor(where - size * anchor), size);
    list.fill(plate, panel, 9);
    if (!icon.isNull())
        list.image(icon,
                   Rect::at(glm::floor(Vec2(plate.min.x + padding, plate.centre().y - iconSize.y / 2)), iconSize));
    list.text(text, {plate.max.x - padding, plate.centre().y}, style);
}

void keyRow(DrawList& list, const std::vector<Caption>& keys, Vec2 where, double opacity) {
    list.fill(Rect::around(where, {widthOf(list, keys) + 28, 38}), panel.faded(opacity), 9);
    drawKeys(list, keys, where, opacity);
}

void card(DrawList& list, const Text& title, const std::vector<Caption>& rows, const std::vector<Caption>& keys) {
    constexpr double rowHeight = 28;
    constexpr TextStyle titleStyle{30, gold, true};
    constexpr TextStyle labelStyle{16, quiet, false, {1, 0.5}};
    constexpr TextStyle valueStyle{16, white, true, {0, 0.5}};
    const Vec2 screen = list.view().size;
    double width = std::max({300.0, widthOf(list, keys), list.measure(toQt(title), titleStyle).x});
    for (const Caption& row : rows)
        width = std::max(
            {width, 2 * list.measure(toQt(row.label), labelStyle).x, 2 * list.measure(toQt(row.value), valueStyle).x});
    const Rect plate = Rect::around(screen / 2.0, {width + 56, 142 + rowHeight * countOf(rows)});
    list.fill({Vec2(0), screen}, Colour::rgb(0x05070c, 110));
    list.fill(plate, Colour::rgb(0x10141f, 238), 14);
    const double middle = plate.centre().x;
    list.text(toQt(title), {middle, plate.min.y + 42}, titleStyle);
    for (double y = plate.min.y + 90; const Caption& row : rows) {
        list.text(toQt(row.label), {middle - 10, y}, labelStyle);
        list.text(toQt(row.value), {middle + 10, y}, valueStyle);
        y += rowHeight;
    }
    drawKeys(list, keys, {middle, plate.max.y - 34}, 1);
}

std::string clock(int ticks) {
    const int tenths = ticks * 10 / ticksPerSecond;
    return QString("%1:%2.%3")
        .arg(tenths / 600)
        .arg(tenths / 10 % 60, 2, 10, QChar('0'))
        .arg(tenths % 10)
        .toStdString();
}

} // namespace triptych::hud
