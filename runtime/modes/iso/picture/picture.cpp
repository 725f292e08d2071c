#include "runtime/modes/iso/picture/picture.h"

#include "runtime/core/parallel.h"
#include "runtime/gl/hud.h"
#include "runtime/modes/iso/picture/compose.h"

namespace triptych::iso {
namespace {

using namespace std::chrono_literals;

constexpr auto editingBudget = 40ms;
/// A game with holes in it is worse than one slow frame.
constexpr auto playingBudget = 1000ms;
constexpr int animationRate = 8;

/// About ten cells across the screen, in whole device pixels so that the art stays crisp.
double playZoom(const View& view, const Look& look) {
    const double wanted = std::min(view.size.x / 9, view.size.y / 5.5) / look.cellWidth * view.pixelRatio;
    return (wanted >= 1 ? roundToInt(wanted + 0.1) : std::exp2(roundToInt(std::log2(wanted)))) / view.pixelRatio;
}

Text pickupTally(const Game& game) {
    return tr("%1 / %2").arg(game.collected().size()).arg(game.pickupCount());
}

} // namespace

QImage toImage(const Sprite& sprite) {
    const IVec2 size = sprite.rect.size();
    return QImage(reinterpret_cast<const uchar*>(sprite.colours.data()), size.x, size.y,
                  QImage::Format_ARGB32_Premultiplied)
        .copy();
}

void IsoPicture::show(LevelPtr level) {
    Scene next(std::move(level), &scene_);
    next.forEachChange(scene_, [&](const IRect& area) {
        editing_.invalidate(area);
        playing_.invalidate(area);
    });
    scene_ = std::move(next);
    pickupIcon_ = {};
}

bool IsoPicture::reloadImages() {
    if (Art(scene_.level()).sameImages(scene_.art()))
        return false;
    scene_ = Scene(scene_.world().snapshot());
    editing_.clear();
    playing_.clear();
    pickupIcon_ = {};
    return true;
}

void IsoPicture::setGrid(bool shown) {
    grid_ = shown;
    editing_.invalidate(everywhere);
}

bool IsoPicture::drawLevel(DrawList& list) {
    playing_.clear();
    return editing_.draw(list, scene_, {grid_}, editingBudget);
}

Staging IsoPicture::stage(const Game& game, double fraction) const {
    return {false, game.ticks() * animationRate / ticksPerSecond, &game.collected(),
            hero_.actors(game, fraction, scene_.level().look)};
}

void IsoPicture::invalidateMoving(const Game& game, const Staging& staging, const Rect& visible) {
    Shown now{{}, staging.frame, countOf(game.collected()), game.ticks()};
    for (const Actor& actor : staging.actors)
        now.actors = now.actors.united(scene_.pieceOf(actor).rect());
    if (now.ticks < shown_.ticks)
        playing_.clear();
    playing_.invalidate(shown_.actors);
    playing_.invalidate(now.actors);
    if (now.frame != shown_.frame || now.collected != shown_.collected) {
        scene_.objectsNear(visible, [&](const Placed& placed) {
            if (placed.type && (placed.type->frames > 1 || placed.role() == Role::Pickup))
                playing_.invalidate(scene_.art().objectReach().moved(scene_.pieceOf(placed).anchor));
        });
    }
    shown_ = now;
}

void IsoPicture::drawGame(DrawList& list, const Simulation& simulation, double fraction) {
    const auto& game = static_cast<const Game&>(simulation);
    const Game::Pose pose = game.pose(fraction);
    // On the same pixel of the art as the player, who would otherwise shimmer.
    const Vec2 centre(roundToInt(scene_.projection().toPicture(pose.position, pose.cameraZ)));
    list.setCamera({centre - Vec2(0, scene_.level().look.cellHeight / 2), playZoom(list.view(), scene_.level().look)});
    const Staging staging = stage(game, fraction);
    invalidateMoving(game, staging, list.view().visible());
    playing_.draw(list, scene_, staging, playingBudget);
    drawHud(list, game);
}

void IsoPicture::drawHud(DrawList& list, const Game& game) {
    constexpr double margin = 14;
    for (const auto& [id, tick] : game.collected()) {
        const double age = (game.ticks() - tick) / 24.0;
        const Object* pickup = age < 1 ? scene_.level().objects.find(id) : nullptr;
        if (!pickup)
            continue;
        const Projection& projection = scene_.projection();
        const double z = scene_.world().heightAt(pickup->position, scene_.level().layers.indexOf(pickup->layer));
        const Vec2 centre = projection.toPicture(pickup->position, z) - Vec2(0, projection.half.y * (1 + age));
        const std::vector<Vec2> ring = ellipse(centre, Vec2(projection.half.x * 0.7 * std::sqrt(age)));
        for (std::size_t i = 0; i < ring.size(); i += 4)
            list.fill(Rect::around(ring[i], Vec2(projection.half.x / 8)), hud::gold.faded(1.6 - 1.6 * age));
    }
    list.setSpace(DrawList::Space::Screen);
    if (const auto& pickups = scene_.world().withRole(Role::Pickup); !pickups.empty()) {
        if (pickupIcon_.isNull()) {
            const Sprite& sprite = *scene_.pieceOf(*pickups.front()).sprite;
            pickupIcon_ = toImage(Sprite::from(sprite.rect, [&](IVec2 point) {
                return Texel{qAlpha(sprite.colourAt(point)) > 160 ? sprite.colourAt(point) : 0};
            }));
        }
        hud::badge(list, toQt(pickupTally(game)), Vec2(margin), Vec2(0), pickupIcon_);
    }
    hud::badge(list, toQt(hud::clock(game.ticks())), {list.view().size.x - margin, margin}, {1, 0});
    if (game.atClosedGoal())
        hud::badge(list, toQt(tr("Collect every pickup first")), {list.view().size.x / 2, margin}, {0.5, 0});
}

Result<QImage> IsoPicture::still(double scale, const Simulation* simulation) {
    const Staging staging = simulation ? stage(static_cast<const Game&>(*simulation), 1) : Staging{};
    const int lod = std::max(0, floorToInt(1e-9 - std::log2(scale)));
    const IRect full = scene_.bounds();
    const IRect area{full.min >> lod, (full.max + (1 << lod) - 1) >> lod};
    const double rest = scale * (1 << lod);
    const Vec2 size = glm::max(Vec2(1), glm::ceil(Vec2(area.size()) * rest));
    const Vec2 largest = glm::max(size, Vec2(area.size()));
    const double over = std::max({largest.x / limits::stillSide, largest.y / limits::stillSide,
                                  std::sqrt(largest.x * largest.y / limits::stillPixels)});
    if (over > 1)
        return fail(tr("at this scale the picture would be %1 × %2 pixels, which is too large; try --scale %3")
                        .arg(size.x)
                        .arg(size.y)
                        .arg(std::exp2(std::floor(std::log2(std::max(1.0, rest) / (1 << lod) / over)))));
    QImage image(area.size().x, area.size().y, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return fail(tr("there is not enough memory for the picture; try a smaller --scale"));
    const Target target = Target::of(image, area.min);
    const IVec2 count = (area.size() + Pages::side - 1) / Pages::side;
    parallelFor(count.x * count.y, [&](int index) {
        const IVec2 corner = area.min + IVec2(index % count.x, index / count.x) * Pages::side;
        const IRect page = IRect::at(corner, IVec2(Pages::side)).intersected(area);
        compose(scene_.gather(page, lod, staging), page, 0, target);
    });
    return image.scaled(roundToInt(size.x), roundToInt(size.y), Qt::IgnoreAspectRatio,
                        rest < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
}

std::vector<Caption> IsoPicture::controls() const {
    return {{tr("Arrows / WASD"), tr("Walk")}, {tr("Space"), tr("Jump")}};
}

std::vector<Caption> IsoPicture::results(const Simulation& simulation) const {
    const auto& game = static_cast<const Game&>(simulation);
    std::vector<Caption> rows{{tr("Time"), Text::verbatim(hud::clock(game.ticks()))}};
    if (game.pickupCount() > 0)
        rows.push_back({tr("Pickups"), pickupTally(game)});
    return rows;
}

} // namespace triptych::iso
