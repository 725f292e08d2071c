#include "runtime/modes/iso/picture/picture.h"

#include "runtime/core/parallel.h"
#include "runtime/core/random.h"
#include "runtime/gl/hud.h"
#include "runtime/modes/iso/picture/compose.h"
#include "runtime/modes/iso/picture/game_hud.h"

namespace triptych::iso {
namespace {

using namespace std::chrono_literals;

constexpr auto editingBudget = 40ms;
/// A game with holes in it is worse than one slow frame.
constexpr auto playingBudget = 1000ms;

/// About ten cells across the screen, in whole device pixels so that the art stays crisp.
double playZoom(const View& view, const Look& look) {
    const double wanted = std::min(view.size.x / 9, view.size.y / 5.5) / look.cellWidth * view.pixelRatio;
    return (wanted >= 1 ? roundToInt(wanted + 0.1) : std::exp2(roundToInt(std::log2(wanted)))) / view.pixelRatio;
}

} // namespace

void IsoPicture::show(LevelPtr level) {
    Scene next(std::move(level), &scene_);
    next.forEachChange(scene_, [&](const IRect& area) {
        editing_.invalidate(area);
        playing_.invalidate(area);
    });
    if (aids_.tintByHeight && next.highestSurface() != scene_.highestSurface())
        editing_.invalidate(everywhere);
    if (&next.art() != &scene_.art())
        hero_.reset();
    scene_ = std::move(next);
}

bool IsoPicture::reloadImages() {
    if (Art(scene_.level()).sameImages(scene_.art()))
        return false;
    scene_ = Scene(scene_.world().snapshot()).withSight(scene_.sight());
    editing_.clear();
    playing_.clear();
    hero_.reset();
    return true;
}

void IsoPicture::setAids(const Aids& aids) {
    if (aids.reach && aids_.reach && aids.reach->layers.size() == aids_.reach->layers.size()) {
        for (std::size_t layer = 0; layer < aids.reach->layers.size(); ++layer)
            Grid::forEachDifference(aids.reach->layers[layer], aids_.reach->layers[layer],
                                    [&](const IRect& cells) { editing_.invalidate(scene_.reachOf(cells)); });
    } else if (aids.reach != aids_.reach) {
        editing_.invalidate(everywhere);
    }
    if (aids.grid != aids_.grid || aids.tintByHeight != aids_.tintByHeight)
        editing_.invalidate(everywhere);
    aids_ = aids;
}

void IsoPicture::setSight(const Sight& sight) {
    if (sight.cut != scene_.sight().cut)
        editing_.invalidate(everywhere);
    scene_ = scene_.withSight(sight);
}

bool IsoPicture::animateTo(int milliseconds) {
    const bool changes =
        editing_.showsAnimation() && scene_.art().beat(milliseconds) != scene_.art().beat(milliseconds_);
    if (changes) {
        milliseconds_ = milliseconds;
        editing_.invalidateAnimated();
    }
    return changes;
}

Staging IsoPicture::editorStaging() const {
    return {aids_.grid, milliseconds_, nullptr, {}, aids_.tintByHeight, aids_.reach.get()};
}

bool IsoPicture::drawLevel(DrawList& list) {
    playing_.clear();
    return editing_.draw(list, scene_, editorStaging(), editingBudget);
}

Staging IsoPicture::stage(const Game& game, double fraction) {
    if (!hero_)
        hero_.emplace(scene_.level());
    Staging staging{false, game.ticks() * 50 / 3, &game, hero_->actors(game, fraction)};
    if (ghost()) {
        Actor& other = staging.actors.emplace_back(hero_->actors(static_cast<const Game&>(*ghost()), fraction).back());
        other.kind = Piece::Kind::Object;
        other.opacity = 120;
    }
    for (const Patrol& patrol : game.world().index().patrols()) {
        const Placed& placed = *patrol.placed;
        const auto [position, heading] = patrol.at(std::max(0.0, game.ticks() - 1 + fraction) * tickSeconds);
        const double z = game.world().heightAt(position, placed.layer);
        // Its picture faces down and to the left, so it is mirrored to go right, and from behind to go left.
        const bool behind = heading.x + heading.y < 0 && placed.type->back != noTile;
        const Art::Aspect aspect{(heading.x > heading.y) != behind, behind, game.active(placed), staging.milliseconds};
        if (const SpriteLevels* sprite = scene_.art().object(placed.type, aspect);
            sprite && scene_.level().visible(placed.layer))
            staging.actors.push_back({sprite, position, z, z, Piece::Kind::Object});
    }
    return staging;
}

void IsoPicture::invalidateMoving(const Game& game, const Staging& staging) {
    Shown now{
        {},
        Hasher().add(scene_.art().beat(staging.milliseconds), staging.milliseconds / Art::frameMilliseconds).value(),
        game.progress(),
        game.ticks()};
    for (const Actor& actor : staging.actors)
        now.actors.push_back(scene_.pieceOf(actor).rect());
    if (now.ticks < shown_.ticks)
        playing_.clear();
    for (const Shown* shown : {&shown_, &now})
        for (const IRect& area : shown->actors)
            playing_.invalidate(area);
    if (now.beat != shown_.beat)
        playing_.invalidateAnimated();
    if (now.progress != shown_.progress) {
        for (const Placed& placed : scene_.world().objects()) {
            const bool active = placed.role() != Role::Scenery && game.active(placed);
            if (active)
                now.active.insert(placed.object->id);
            if (placed.role() != Role::Scenery && active != shown_.active.contains(placed.object->id))
                playing_.invalidate(scene_.art().objectReach().moved(scene_.pieceOf(placed).anchor));
        }
    } else {
        now.active = std::move(shown_.active);
    }
    shown_ = std::move(now);
}

void IsoPicture::drawGame(DrawList& list, const Simulation& simulation, double fraction) {
    const auto& game = static_cast<const Game&>(simulation);
    const Game::Pose pose = game.pose(fraction);
    // On the same pixel of the art as the player, who would otherwise shimmer.
    const Vec2 centre(roundToInt(scene_.projection().toPicture(pose.position, pose.cameraZ)));
    list.setCamera({centre - Vec2(0, scene_.level().look.cellHeight / 2), playZoom(list.view(), scene_.level().look)});
    const Staging staging = stage(game, fraction);
    invalidateMoving(game, staging);
    playing_.draw(list, scene_.withSight({}), staging, playingBudget);
    drawGameHud(list, scene_, game);
}

Result<QImage> IsoPicture::still(double scale, const Simulation* simulation) {
    const Staging staging = simulation ? stage(static_cast<const Game&>(*simulation), 1) : Staging{};
    const int lod = std::max(0, floorToInt(1e-9 - std::log2(scale)));
    const Scene whole = scene_.withSight({});
    const IRect full = whole.bounds();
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
        compose(whole.gather(page, lod, staging), page, 0, target);
    });
    return image.scaled(roundToInt(size.x), roundToInt(size.y), Qt::IgnoreAspectRatio,
                        rest < 1 ? Qt::SmoothTransformation : Qt::FastTransformation);
}

std::vector<Caption> IsoPicture::controls() const {
    return {{keysFor({Control::Up, Control::Left, Control::Down, Control::Right}, tr("Arrows / WASD")), tr("Walk")},
            {keysFor({Control::Action}, tr("Space")), tr("Jump")}};
}

std::vector<Caption> IsoPicture::results(const Simulation& simulation) const {
    const auto& game = static_cast<const Game&>(simulation);
    std::vector<Caption> rows{{tr("Time"), Text::verbatim(hud::clock(game.ticks()))}};
    if (game.pickupCount() > 0)
        rows.push_back({tr("Pickups"), pickupTally(game)});
    if (game.deaths() > 0)
        rows.push_back({tr("Times harmed"), Text::verbatim(std::to_string(game.deaths()))});
    return rows;
}

} // namespace triptych::iso
