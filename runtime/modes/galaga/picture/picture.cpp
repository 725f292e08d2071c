#include "runtime/modes/galaga/picture/picture.h"

#include "runtime/gl/hud.h"

#include <QPainter>

namespace triptych::galaga {
namespace {

constexpr Colour surround = Colour::rgb(0x151a2b);
constexpr Colour edge = Colour::rgb(0x39456e);
constexpr Colour cyan = Colour::rgb(0x7df0ff);
constexpr Colour red = Colour::rgb(0xff6070);

/// Writes on the field, in sizes that are pixels of the field.
void write(DrawList& list, const Text& text, Vec2 where, double size, Colour colour, Vec2 anchor = Vec2(0.5)) {
    list.text(toQt(text), where, {size * list.view().camera.zoom, colour, true, anchor});
}

void drawBanner(DrawList& list, const Game& game) {
    const Vec2 middle = game.level().field().centre() + Vec2(0, 12);
    const auto lines = [&](const Text& first, Colour colour, const Text& second = {}) {
        write(list, first, middle, 12, colour);
        if (!second.empty())
            write(list, second, middle + Vec2(0, 16), 8, white);
    };
    const bool captured = game.captive() && game.ship().doing == Ship::Doing::Lost;
    if (game.over())
        return;
    if (game.stageTicks() < Game::bannerTicks)
        lines(game.stage().challenging ? tr("CHALLENGING STAGE") : tr("STAGE %1").arg(game.stageIndex() + 1), cyan,
              Text::verbatim(game.stage().name));
    else if (game.clearedTicks() > 0 && game.stage().challenging)
        lines(tr("%1 OF %2 HIT").arg(game.tally().stageKills).arg(game.enemies().size()), cyan,
              game.perfect() ? tr("PERFECT! BONUS %1").arg(game.level().attack.perfectBonus) : Text());
    else if (game.ship().doing == Ship::Doing::BeingCaptured || (captured && game.ship().ticksAtIt < ticksPerSecond))
        lines(tr("SHIP CAPTURED"), red);
    else if (game.ship().doing == Ship::Doing::Lost && game.ship().ticksAtIt >= ticksPerSecond &&
             game.tally().lives > 0)
        lines(tr("READY"), cyan);
}

} // namespace

void GalagaPicture::show(LevelPtr level) {
    level_ = std::move(level);
    moment_.reset();
}

bool GalagaPicture::reloadImages() {
    return sprites_.forgetIfChanged();
}

void GalagaPicture::showMoment(Id stage, int tick) {
    place_ = {std::move(stage), {}, tick};
    moment_.reset();
}

const Game* GalagaPicture::moment() {
    if (!moment_ && place_.tick > 0)
        moment_.emplace(level_, PlayOptions{{}, place_});
    return moment_ ? &*moment_ : nullptr;
}

void GalagaPicture::draw(DrawList& list, const Figures& figures) {
    for (const Figure& figure : figures.all())
        list.sprite(sprites_.atlas(), figure.part, figure.where, figure.radians, {figure.tint});
}

bool GalagaPicture::drawLevel(DrawList& list) {
    Figures figures(sprites_, level());
    figures.addStars(place_.tick);
    if (const Stage* stage = level().stages.find(place_.thing))
        figures.addFormation(*stage, moment() ? 0.2 : 1, moment() ? moment()->formation() : Formation{});
    if (moment())
        figures.addGame(*moment(), 1);
    else
        figures.addShip({level().fieldSize.x / 2.0, level().shipRow()});
    list.setBackground(surround);
    list.fill(level().field(), spaceColour);
    list.outline(level().field(), edge, 1);
    draw(list, figures);
    return true;
}

void GalagaPicture::drawGame(DrawList& list, const Simulation& simulation, double fraction) {
    const auto& game = static_cast<const Game&>(simulation);
    const Rect field = game.level().field();
    const Vec2 fit = list.view().size / field.size();
    list.setCamera({field.centre(), std::min(fit.x, fit.y)});
    list.setBackground(spaceColour);
    Figures figures(sprites_, game.level());
    figures.addStars(game.ticks() + fraction);
    if (const auto* other = static_cast<const Game*>(ghost()); other && other->ship().doing != Ship::Doing::Lost)
        figures.addShip(other->ship().shown(fraction), 0, 1, 0.4);
    figures.addGame(game, fraction);
    figures.addTokens(game);
    draw(list, figures);

    // Cover what is off the field, where enemies come and go.
    const Rect screen = list.view().visible();
    for (const Rect& side :
         {Rect{screen.min, {field.min.x, screen.max.y}}, Rect{{field.max.x, screen.min.y}, screen.max},
          Rect{screen.min, {screen.max.x, field.min.y}}, Rect{{screen.min.x, field.max.y}, screen.max}})
        list.fill(side, surround);
    list.outline(field, edge, 1);
    for (const Blast& blast : game.blasts())
        if (blast.points > 0)
            write(list, Text::verbatim(std::to_string(blast.points)), blast.position, 7, hud::gold);
    write(list, tr("SCORE"), {6, 3}, 6, red, Vec2(0));
    write(list, Text::verbatim(std::to_string(game.tally().score)), {6, 10}, 9, white, Vec2(0));
    write(list, tr("STAGE"), {field.max.x - 6, 3}, 6, red, {1, 0});
    write(list, tr("%1 / %2").arg(game.stageIndex() + 1).arg(game.level().stages.size()), {field.max.x - 6, 10}, 9,
          white, {1, 0});
    drawBanner(list, game);
}

QImage GalagaPicture::paint(const Figures& figures, const Rect& area, double scale) const {
    const IVec2 size = glm::max(IVec2(1), roundToInt(area.size() * scale));
    QImage image(size.x, size.y, QImage::Format_ARGB32_Premultiplied);
    image.fill(toQt(spaceColour));
    QPainter painter(&image);
    for (const Figure& figure : figures.all()) {
        const Vec2 middle = (figure.where.centre() - area.min) * scale;
        const Vec2 half = figure.where.size() * scale / 2.0;
        const QRectF where(-half.x, -half.y, 2 * half.x, 2 * half.y);
        painter.setTransform(QTransform::fromTranslate(middle.x, middle.y).rotateRadians(figure.radians));
        painter.setOpacity(figure.tint.alpha / 255.0);
        if (figure.part == sprites_.solid())
            painter.fillRect(where, QColor(toQt(figure.tint).rgb()));
        else
            painter.drawImage(where, sprites_.atlas(), toQt(figure.part));
    }
    return image;
}

QImage GalagaPicture::thumbnail(const Stage& stage, QSize size) {
    Figures figures(sprites_, level());
    figures.addFormation(stage);
    Rect used = Rect::around(level().homeOf(stage, {stage.columns / 2, 2}), {112, 80});
    for (const Figure& figure : figures.all())
        used = {glm::min(used.min, figure.where.min), glm::max(used.max, figure.where.max)};
    // At twice the size and then smoothed, since sprites this small would lose their lines.
    const Vec2 large = 2.0 * Vec2(fromQt(size));
    const double scale = std::min(large.x / used.size().x, large.y / used.size().y);
    return paint(figures, Rect::around(used.centre(), large / scale), scale)
        .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

Result<QImage> GalagaPicture::still(double scale, const Simulation* simulation) {
    const Vec2 size = level().field().size() * scale;
    if (const Result<> allowed = checkStillSize(level().field().size(), scale); !allowed)
        return fail(allowed.error());
    Figures figures(sprites_, level());
    figures.addStars(simulation ? simulation->ticks() : 0);
    if (simulation) {
        figures.addGame(static_cast<const Game&>(*simulation), 1);
        figures.addTokens(static_cast<const Game&>(*simulation));
    } else {
        if (!level().stages.empty())
            figures.addFormation(
                *std::ranges::max_element(level().stages, {}, [](const Stage& stage) { return stage.slots.size(); }));
        figures.addShip({level().fieldSize.x / 2.0, level().shipRow()});
    }
    // Small pictures are painted larger and smoothed, or the sprites would lose their lines.
    if (scale >= 1)
        return paint(figures, level().field(), scale);
    const IVec2 reduced = glm::max(IVec2(1), roundToInt(size));
    return paint(figures, level().field(), 1.5)
        .scaled(reduced.x, reduced.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

std::vector<Caption> GalagaPicture::controls() const {
    return {{keysFor({Control::Left, Control::Right}, tr("← → / A D")), tr("Move")},
            {keysFor({Control::Action}, tr("Space")), tr("Fire")}};
}

std::vector<Caption> GalagaPicture::results(const Simulation& simulation) const {
    const Tally& tally = static_cast<const Game&>(simulation).tally();
    const auto number = [](std::int64_t value) { return Text::verbatim(std::to_string(value)); };
    return {{tr("Score"), number(tally.score)},
            {tr("Shots fired"), number(tally.shotsFired)},
            {tr("Hits"), number(tally.hits)},
            {tr("Hit ratio"), tr("%1%").arg(std::round(1000.0 * tally.hits / std::max(1, tally.shotsFired)) / 10)}};
}

} // namespace triptych::galaga
