#include "runtime/modes/galaga/presets.h"

#include "runtime/core/random.h"

namespace triptych::galaga {
namespace {

/// On the arcade's field of 224 × 288.
List<PathPoint> pointsOf(PathPreset preset) {
    switch (preset) {
    case PathPreset::Swoop:
        return {{{-16, 24}, {60, 10}}, {{150, 130}, {12, 32}}, {{112, 196}, {-30, 0}}, {{76, 146}, {0, -24}}};
    case PathPreset::Loop:
        return {{{-16, 222}, {50, 0}}, {{104, 166}, {0, -22}}, {{74, 134}, {-18, 0}},
                {{44, 164}, {0, 18}},  {{76, 194}, {18, 0}},   {{112, 140}, {2, -24}}};
    case PathPreset::FigureEight:
        return {{{-16, 110}, {50, 0}}, {{112, 160}, {26, 24}}, {{190, 160}, {0, -44}}, {{112, 160}, {-26, 24}},
                {{34, 160}, {0, -44}}, {{112, 160}, {26, 24}}, {{184, 120}, {-4, -44}}};
    case PathPreset::Dive:
        return {{{72, 76}, {0, -20}}, {{40, 82}, {0, 34}}, {{120, 190}, {14, 30}}, {{96, 304}, {-14, 40}}};
    case PathPreset::LoopingDive:
        return {{{72, 76}, {0, -20}},   {{42, 84}, {0, 28}},  {{112, 176}, {22, 4}}, {{138, 148}, {0, -16}},
                {{112, 124}, {-16, 0}}, {{88, 160}, {0, 30}}, {{120, 304}, {10, 40}}};
    }
    return {};
}

struct StageSketch {
    Text name;
    double diveRate;
    double speed;
    double fireRate;
    /// Each row from the top: its type and how many sit in it.
    std::vector<std::pair<const char*, int>> rows;
    std::vector<const char*> entries;
};

Stage stageFrom(const StageSketch& sketch, Random& random) {
    constexpr int mostInWave = 10;
    Stage stage{
        Id::fromBits(random.bits()), sketch.name.str(), false, 11, sketch.diveRate, sketch.speed, sketch.fireRate};
    int inWave = mostInWave;
    for (int row = 0; const auto& [type, count] : sketch.rows) {
        if (inWave + count > mostInWave) {
            const int number = stage.waves.size();
            stage.waves.append({Id::fromBits(random.bits()),
                                2 + 2.5 * number,
                                0.14,
                                {sketch.entries[toIndex(number) % sketch.entries.size()]},
                                number == 0       ? Side::Both
                                : number % 2 == 1 ? Side::AsDrawn
                                                  : Side::Mirrored,
                                Order::CentreOut});
            inWave = 0;
        }
        for (int i = 0; i < count; ++i)
            stage.slots.append(
                {{(stage.columns - count) / 2 + i, row}, {type}, stage.waves[stage.waves.size() - 1].id});
        inWave += count;
        ++row;
    }
    return stage;
}

} // namespace

std::vector<Option> options(Type<PathPreset> /*type*/) {
    return {{"swoop", tr("Swoop")},
            {"loop", tr("Loop")},
            {"eight", tr("Figure eight")},
            {"dive", tr("Hook")},
            {"loopingDive", tr("Somersault")}};
}

FlightPath presetPath(const GalagaLevel& level, PathPreset preset) {
    const Option& option = typeOf<PathPreset>().options[static_cast<std::size_t>(preset)];
    FlightPath path{
        {std::string(option.key)}, option.label.str(), preset >= PathPreset::Dive ? PathUse::Dive : PathUse::Entry};
    const Vec2 scale = Vec2(level.fieldSize) / Vec2(GalagaLevel().fieldSize);
    for (const PathPoint& point : pointsOf(preset))
        path.points.append({Vec2(roundToInt(point.at * scale)), Vec2(roundToInt(point.handle * scale))});
    return path;
}

void applyArcadeRules(GalagaLevel& level) {
    const GalagaLevel usual;
    level.fieldSize = usual.fieldSize;
    level.ship = {.unknown = level.ship.unknown};
    level.formation = {.motion = Motion::SwayThenBreathe, .drop = 0, .unknown = level.formation.unknown};
    level.attack = {.rescue = Rescue::ShootCaptor, .unknown = level.attack.unknown};
    constexpr std::array<std::array<int, 2>, 3> scores{{{50, 100}, {80, 160}, {150, 400}}};
    level.enemyTypes.editIf([](const EnemyType& type) { return type.shape <= Shape::Boss; },
                            [&](EnemyType& type) {
                                const bool boss = type.shape == Shape::Boss;
                                type.score = scores[static_cast<std::size_t>(type.shape)][0];
                                type.divingScore = scores[static_cast<std::size_t>(type.shape)][1];
                                type.hitPoints = boss ? 2 : 1;
                                type.escorts = boss ? 2 : 0;
                                type.tractorBeam = boss;
                            });
}

void writeCampaign(GalagaLevel& level) {
    level.name = tr("Swarm").str();
    level.paths = {};
    for (int preset = 0; preset < countOf(typeOf<PathPreset>().options); ++preset)
        level.paths.append(presetPath(level, static_cast<PathPreset>(preset)));
    level.enemyTypes = {
        {.id = {"bee"}, .name = tr("Bee").str(), .divePaths = {{"dive"}, {"loopingDive"}}},
        {.id = {"butterfly"},
         .name = tr("Butterfly").str(),
         .shape = Shape::Butterfly,
         .colour = Colour::rgb(0xff5470),
         .score = 80,
         .divingScore = 160,
         .speed = 112,
         .fire = Fire::Burst,
         .shots = 2,
         .divePaths = {{"dive"}}},
        {.id = {"boss"},
         .name = tr("Boss").str(),
         .shape = Shape::Boss,
         .colour = Colour::rgb(0x3ddc97),
         .hitPoints = 2,
         .score = 150,
         .divingScore = 400,
         .speed = 92,
         .fire = Fire::Spread,
         .tractorBeam = true,
         .escorts = 2,
         .escortType = {"butterfly"},
         .divePaths = {{"dive"}}},
    };
    const std::pair bees("bee", 5);
    const std::pair butterflies("butterfly", 7);
    const std::pair bosses("boss", 3);
    const std::vector<StageSketch> sketches{
        {tr("Scouts"), 0.5, 0.9, 0.8, {bees, bees}, {"swoop"}},
        {tr("The hive"), 0.7, 1, 1.1, {bees, bees, bees, bees}, {"swoop", "loop"}},
        {tr("Red wings"), 0.9, 1.05, 1.4, {butterflies, bees, bees, bees, bees}, {"loop", "swoop", "swoop"}},
        {tr("The crown"), 1.1, 1.1, 2, {bosses, butterflies, bees, bees, bees, bees}, {"swoop", "loop", "loop"}},
        {tr("Full swarm"),
         1.3,
         1.2,
         2.4,
         {{"boss", 5}, butterflies, butterflies, bees, bees, bees, bees},
         {"swoop", "loop", "loop", "eight", "eight"}},
    };
    Random random(level.seed);
    level.stages = {};
    for (const StageSketch& sketch : sketches)
        level.stages.append(stageFrom(sketch, random));
}

} // namespace triptych::galaga
