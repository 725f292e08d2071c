#include "runtime/modes/iso/picture/game_hud.h"

#include "runtime/gl/hud.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QTextBoundaryFinder>

namespace triptych::iso {
namespace {

constexpr double hudMargin = 14;

void drawSparkles(DrawList& list, const Scene& scene, const Game& game) {
    const Projection& projection = scene.projection();
    for (const auto& [id, tick] : game.setOff()) {
        const double age = (game.ticks() - tick) / 24.0;
        const Placed* thing = age < 1 ? game.world().index().find(id) : nullptr;
        if (!thing)
            continue;
        const Vec2 centre = projection.toPicture(thing->object->position, game.world().heightOf(*thing)) -
                            Vec2(0, projection.half.y * (1 + age));
        const std::vector<Vec2> ring = ellipse(centre, Vec2(projection.half.x * 0.7 * std::sqrt(age)));
        for (std::size_t i = 0; i < ring.size(); i += 4)
            list.fill(Rect::around(ring[i], Vec2(projection.half.x / 8)), hud::gold.faded(1.6 - 1.6 * age));
    }
}

/// The first such object, without its shadow.
QImage emblemOf(const Scene& scene, Role role) {
    const Sprite& sprite = *scene.pieceOf(*scene.world().withRole(role).front()).sprite;
    return toImage(Sprite::from(sprite.rect, [&](IVec2 point) {
        return Texel{qAlpha(sprite.colourAt(point)) > 160 ? sprite.colourAt(point) : 0};
    }));
}

QStringList wrapped(const DrawList& list, const QString& text, const TextStyle& style, double width) {
    constexpr int mostLines = 6;
    QStringList lines;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype begin = 0, end = 0; end < text.size() && lines.size() < mostLines;) {
        const qsizetype next = breaks.toNextBoundary();
        if (end > begin && list.measure(text.mid(begin, next - begin), style).x > width) {
            lines.append(text.mid(begin, end - begin));
            begin = end;
        }
        end = next;
        if (end == text.size())
            lines.append(text.mid(begin));
    }
    return lines;
}

void drawSign(DrawList& list, const QString& text) {
    constexpr TextStyle style{16};
    constexpr double lineHeight = 23;
    const Vec2 screen = list.view().size;
    const QStringList lines = wrapped(list, text.simplified(), style, std::min(520.0, screen.x - 80));
    double width = 0;
    for (const QString& line : lines)
        width = std::max(width, list.measure(line, style).x);
    const Vec2 size(width + 36, lineHeight * countOf(lines) + 22);
    const Rect plate = Rect::at({(screen.x - size.x) / 2, screen.y - 2 * hudMargin - size.y}, size);
    list.fill(plate, hud::panel, 10);
    for (double y = plate.min.y + 11 + lineHeight / 2; const QString& line : lines)
        list.text(line, {screen.x / 2, std::exchange(y, y + lineHeight)}, style);
}

Text whyLocked(const Game& game, const Placed& door) {
    const Lock& lock = game.world().index().locks()[toIndex(door.lock)];
    const auto missing = std::ranges::find_if(
        lock.triggers, [&](const Placed* trigger) { return !game.touched().contains(trigger->object->id); });
    return missing == lock.triggers.end() ? tr("Locked") : tr("Locked. It needs: %1").arg((*missing)->name());
}

} // namespace

Text pickupTally(const Game& game) {
    return tr("%1 / %2").arg(game.count(Role::Pickup)).arg(game.pickupCount());
}

void drawGameHud(DrawList& list, const Scene& scene, const Game& game) {
    const Vec2 screen = list.view().size;
    drawSparkles(list, scene, game);
    list.setSpace(DrawList::Space::Screen);
    if (game.stunned())
        list.fill({Vec2(0), screen}, Colour::rgb(0xd8202c, 50));
    Vec2 corner(hudMargin);
    const auto tally = [&](const Text& text, const QImage& emblem) {
        hud::badge(list, toQt(text), corner, Vec2(0), emblem);
        corner.y += 42;
    };
    if (!scene.world().withRole(Role::Pickup).empty())
        tally(pickupTally(game), emblemOf(scene, Role::Pickup));
    if (const int keys = game.count(Role::Key); keys > 0 && !scene.world().withRole(Role::Key).empty())
        tally(tr("× %1").arg(keys), emblemOf(scene, Role::Key));
    if (const int lives = scene.level().player.lives; lives > 0)
        tally(tr("Lives: %1").arg(std::max(0, lives - game.deaths())), {});
    hud::badge(list, toQt(hud::clock(game.ticks())), {screen.x - hudMargin, hudMargin}, {1, 0});
    if (game.atClosedGoal() || game.lockedDoor())
        hud::badge(list,
                   toQt(game.lockedDoor() ? whyLocked(game, *game.lockedDoor()) : tr("Collect every pickup first")),
                   {screen.x / 2, hudMargin}, {0.5, 0});
    if (game.sign() && !game.sign()->object->text.empty())
        drawSign(list, toQt(game.sign()->object->text));
}

} // namespace triptych::iso
