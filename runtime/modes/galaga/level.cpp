#include "runtime/modes/galaga/level.h"

namespace triptych::galaga {
namespace {

constexpr int mostPoints = 1'000'000;

} // namespace

std::shared_ptr<Level> GalagaLevel::clone() const {
    return std::make_shared<GalagaLevel>(*this);
}

const TypeInfo& GalagaLevel::type() const {
    return typeOf<GalagaLevel>();
}

std::vector<Option> options(Type<Shape> /*type*/) {
    return {{"bee", tr("Bee")},
            {"butterfly", tr("Butterfly")},
            {"boss", tr("Boss")},
            {"scorpion", tr("Scorpion")},
            {"dragonfly", tr("Dragonfly")},
            {"saucer", tr("Saucer")},
            {"jellyfish", tr("Jellyfish")}};
}

std::vector<Option> options(Type<Fire> /*type*/) {
    return {{"none", tr("None")}, {"aimed", tr("Aimed")}, {"spread", tr("Spread")}, {"burst", tr("Burst")}};
}

std::vector<Option> options(Type<PathUse> /*type*/) {
    return {{"entry", tr("Entry")}, {"dive", tr("Dive")}};
}

std::vector<Option> options(Type<Side> /*type*/) {
    return {{"drawn", tr("As drawn")}, {"mirrored", tr("Mirrored")}, {"both", tr("Both sides")}};
}

std::vector<Option> options(Type<Order> /*type*/) {
    return {{"chosen", tr("As chosen")}, {"leftToRight", tr("Left to right")}, {"rightToLeft", tr("Right to left")},
            {"topDown", tr("Top down")}, {"bottomUp", tr("Bottom up")},        {"centreOut", tr("Centre outward")}};
}

std::vector<Option> options(Type<Motion> /*type*/) {
    return {{"bounce", tr("Wall to wall")}, {"breathe", tr("Sway, breathe")}};
}

std::vector<Option> options(Type<Rescue> /*type*/) {
    return {{"ship", tr("Shoot the ship")}, {"captor", tr("Shoot its captor")}};
}

Fields fields(Type<FlightPath> /*type*/) {
    return {
        idField<FlightPath>(),
        nameField<FlightPath>(),
        field("use", &FlightPath::use, tr("Use"))
            .cosmetic()
            .help(tr("An entry is flown as it is drawn. A dive is moved to begin at the enemy and leaned to pass "
                     "through the player.")),
        field("points", &FlightPath::points, tr("Points"))
            .atMost(256)
            .hidden()
            .help(tr("The path, from start to end.")),
    };
}

Fields fields(Type<EnemyType> /*type*/) {
    return {
        idField<EnemyType>(),
        nameField<EnemyType>(),
        field("shape", &EnemyType::shape, tr("Shape"))
            .cosmetic()
            .onlyIf(+[](const EnemyType& type) { return type.image.path.empty(); })
            .help(tr("The built-in picture.")),
        field("colour", &EnemyType::colour, tr("Colour"))
            .cosmetic()
            .help(tr("The colour of the shape and of its glow.")),
        field("image", &EnemyType::image, tr("Own image"))
            .optional()
            .cosmetic()
            .help(tr("A picture to use in place of the shape, with its head downward. It is fitted into 16 × 16 pixels "
                     "of the field.")),
        field("hitPoints", &EnemyType::hitPoints, tr("Hit points"))
            .range(1, 100)
            .slider(1, 10)
            .help(tr("How many hits destroy it.")),
        field("score", &EnemyType::score, tr("Score"))
            .range(0, mostPoints)
            .noSlider()
            .help(tr("Points for destroying it in formation.")),
        field("divingScore", &EnemyType::divingScore, tr("Diving score"))
            .range(0, mostPoints)
            .noSlider()
            .help(tr("Points for destroying it in flight. Each escort doubles them.")),
        field("speed", &EnemyType::speed, tr("Speed"))
            .range(20, 600)
            .slider(20, 300)
            .unit(tr("px/s"))
            .help(tr("How fast it dives. A wave enters at one and a half times the speed of its slowest type.")),
        field("fire", &EnemyType::fire, tr("Fire")).help(tr("One aimed shot, a fan of shots, or several in a row.")),
        field("shots", &EnemyType::shots, tr("Shots"))
            .range(2, 32)
            .slider(2, 9)
            .onlyIf(+[](const EnemyType& type) { return type.fire >= Fire::Spread; })
            .help(tr("How many shots make a spread or a burst.")),
        field("tractorBeam", &EnemyType::tractorBeam, tr("Tractor beam"))
            .help(tr("It may stop in a dive to capture the ship.")),
        field("escorts", &EnemyType::escorts, tr("Escorts")).range(0, 4).help(tr("How many others dive with it.")),
        field("escortType", &EnemyType::escortType, tr("Escort type"))
            .refersTo("enemyTypes")
            .optional()
            .onlyIf(+[](const EnemyType& type) { return type.escorts > 0; })
            .help(tr("Which type escorts it. Without one, any neighbour does.")),
        field("divePaths", &EnemyType::divePaths, tr("Dive paths"))
            .refersTo("paths")
            .hidden()
            .help(tr("It dives along one of these, chosen at random. Without any it stays in formation.")),
    };
}

Fields fields(Type<Slot> /*type*/) {
    return {
        field("place", &Slot::place, tr("Place"))
            .identity()
            .range(0, Slot::farthest)
            .hidden()
            .help(tr("Its column and row in the formation.")),
        field("type", &Slot::type, tr("Enemy")).refersTo("enemyTypes").help(tr("The type of enemy that sits here.")),
        field("wave", &Slot::wave, tr("Wave")).help(tr("The wave of this stage that it enters with.")),
    };
}

Fields fields(Type<Wave> /*type*/) {
    return {
        idField<Wave>(),
        field("start", &Wave::start, tr("Start"))
            .range(0, Wave::latestStart)
            .slider(0, 20)
            .unit(tr("s"))
            .help(tr("When its first enemy sets off, from the start of the stage.")),
        field("spacing", &Wave::spacing, tr("Spacing"))
            .range(0, 10)
            .slider(0, 1)
            .unit(tr("s"))
            .help(tr("The time between one enemy and the next.")),
        field("path", &Wave::path, tr("Path")).refersTo("paths").help(tr("The way that its enemies come in.")),
        field("side", &Wave::side, tr("Side")).help(tr("From both sides, every second enemy flies the mirrored path.")),
        field("order", &Wave::order, tr("Order")).help(tr("Which of its slots are filled first.")),
    };
}

Fields fields(Type<Stage> /*type*/) {
    return {
        idField<Stage>(),
        nameField<Stage>(),
        field("challenging", &Stage::challenging, tr("Challenging"))
            .help(tr("Enemies fly through and leave. They do no harm, and each hit earns a bonus.")),
        field("columns", &Stage::columns, tr("Columns"))
            .range(1, Slot::farthest + 1)
            .slider(1, 16)
            .help(tr("The width of the formation's grid, which is centred on the field.")),
        field("diveRate", &Stage::diveRate, tr("Dive rate"))
            .range(0, 60)
            .slider(0, 2)
            .unit(tr("/s"))
            .onlyIf(+[](const Stage& stage) { return !stage.challenging; })
            .help(tr("How often an enemy leaves the formation, once all have entered.")),
        field("speed", &Stage::speed, tr("Speed"))
            .range(0.25, 4)
            .slider(0.5, 2)
            .unit(tr("×"))
            .help(tr("Multiplies the speed of every enemy.")),
        field("fireRate", &Stage::fireRate, tr("Fire rate"))
            .range(0, 10)
            .slider(0, 5)
            .unit(tr("/dive"))
            .onlyIf(+[](const Stage& stage) { return !stage.challenging; })
            .help(tr("How many times an enemy fires in one dive, on average.")),
        field("waves", &Stage::waves, tr("Waves")).atMost(1000).hidden().help(tr("The groups in which enemies enter.")),
        field("slots", &Stage::slots, tr("Slots"))
            .atMost(4096)
            .hidden()
            .help(tr("The formation, in the order in which its slots were chosen.")),
    };
}

Fields fields(Type<ShipRules> /*type*/) {
    return {
        field("lives", &ShipRules::lives, tr("Lives"))
            .range(1, 99)
            .slider(1, 9)
            .help(tr("How many ships the player begins with.")),
        field("speed", &ShipRules::speed, tr("Speed"))
            .range(20, 600)
            .slider(40, 240)
            .unit(tr("px/s"))
            .help(tr("How fast the ship moves.")),
        field("shotSpeed", &ShipRules::shotSpeed, tr("Shot speed"))
            .range(60, 720)
            .unit(tr("px/s"))
            .help(tr("How fast the ship's shots fly.")),
        field("maxShots", &ShipRules::maxShots, tr("Shots in air"))
            .range(1, 16)
            .help(tr("How many shots may be in the air at once. With dual fire, how many pairs.")),
        field("firstExtraLife", &ShipRules::firstExtraLife, tr("Extra life at"))
            .range(0, 1e9)
            .noSlider()
            .help(tr("The score that earns a ship. 0 is never.")),
        field("secondExtraLife", &ShipRules::secondExtraLife, tr("And again at"))
            .range(0, 1e9)
            .noSlider()
            .help(tr("The score that earns another. 0 is never.")),
    };
}

Fields fields(Type<FormationRules> /*type*/) {
    return {
        field("motion", &FormationRules::motion, tr("Motion"))
            .help(tr("It turns at the walls and drops, or it sways while enemies enter and then breathes in and out.")),
        field("speed", &FormationRules::speed, tr("Speed"))
            .range(0, 300)
            .slider(0, 80)
            .unit(tr("px/s"))
            .help(tr("How fast it moves sideways.")),
        field("drop", &FormationRules::drop, tr("Drop"))
            .range(0, 64)
            .slider(0, 24)
            .unit(tr("px"))
            .onlyIf(+[](const FormationRules& rules) { return rules.motion == Motion::Bounce; })
            .help(tr("How far it sinks at each wall.")),
        field("deepestDrop", &FormationRules::deepestDrop, tr("Deepest drop"))
            .range(0, 2048)
            .slider(0, 120)
            .unit(tr("px"))
            .onlyIf(+[](const FormationRules& rules) { return rules.motion == Motion::Bounce; })
            .help(tr("It sinks no further than this in all, and never to within 48 px of the ship.")),
        field("wallMargin", &FormationRules::wallMargin, tr("Wall margin"))
            .range(8, 64)
            .unit(tr("px"))
            .help(tr("How near the middle of an enemy comes to the field's edge.")),
        field("top", &FormationRules::top, tr("Top row"))
            .range(24, 512)
            .slider(24, 120)
            .unit(tr("px"))
            .help(tr("The height of the first row.")),
        field("spacing", &FormationRules::spacing, tr("Spacing"))
            .range(8, 64)
            .slider(12, 34)
            .unit(tr("px"))
            .help(tr("The distance between slots.")),
    };
}

Fields fields(Type<AttackRules> /*type*/) {
    return {
        field("shotSpeed", &AttackRules::shotSpeed, tr("Shot speed"))
            .range(10, 400)
            .unit(tr("px/s"))
            .help(tr("How fast enemies' shots fly.")),
        field("entryFire", &AttackRules::entryFire, tr("Entry fire"))
            .range(0, 1)
            .help(tr("The share of the stage's fire rate that applies while enemies enter.")),
        field("beamChance", &AttackRules::beamChance, tr("Beam chance"))
            .range(0, 1)
            .help(tr("How often an enemy with a tractor beam uses it in a dive.")),
        field("rescue", &AttackRules::rescue, tr("Rescue"))
            .help(tr("A captured ship is won back by shooting it, or by destroying its captor during a dive.")),
        field("captiveScore", &AttackRules::captiveScore, tr("Captive score"))
            .range(0, mostPoints)
            .noSlider()
            .help(tr("Points for hitting a captured ship. A hit that wins it back scores double.")),
        field("challengeScore", &AttackRules::challengeScore, tr("Challenge hit"))
            .range(0, mostPoints)
            .noSlider()
            .help(tr("Points for each enemy destroyed in a challenging stage.")),
        field("perfectBonus", &AttackRules::perfectBonus, tr("Perfect bonus"))
            .range(0, mostPoints)
            .noSlider()
            .help(tr("Points for destroying every enemy of a challenging stage.")),
    };
}

Fields fields(Type<GalagaLevel> /*type*/) {
    const Fields own{
        field("field", &GalagaLevel::fieldSize, tr("Field"))
            .range(128, 2048)
            .unit(tr("px"))
            .help(tr("The width and height of the playing field.")),
        field("ship", &GalagaLevel::ship, tr("Ship")).help(tr("The player's ship.")),
        field("formation", &GalagaLevel::formation, tr("Formation")).help(tr("How the formation lies and moves.")),
        field("attack", &GalagaLevel::attack, tr("Attack and bonuses"))
            .help(tr("Enemy fire, capture and bonus points.")),
        field("enemyTypes", &GalagaLevel::enemyTypes, tr("Enemy types"))
            .definitions()
            .atMost(1000)
            .hidden()
            .help(tr("The kinds of enemy.")),
        field("paths", &GalagaLevel::paths, tr("Paths"))
            .definitions()
            .atMost(1000)
            .hidden()
            .help(tr("The ways that enemies enter and dive.")),
        field("stages", &GalagaLevel::stages, tr("Stages")).atMost(1000).hidden().help(tr("The campaign, in order.")),
    };
    return levelFields<GalagaLevel>(tr("Decides, with the seed of each run, who dives and when."), own);
}

} // namespace triptych::galaga
