#pragma once

#include "runtime/sim/level.h"
#include "runtime/sim/path_point.h"

// Lengths are pixels of the field, with y downward. Times are seconds.

namespace triptych::galaga {

enum class Shape { Bee, Butterfly, Boss, Scorpion, Dragonfly, Saucer, Jellyfish };
enum class Fire { None, Aimed, Spread, Burst };
enum class PathUse { Entry, Dive };
enum class Side { AsDrawn, Mirrored, Both };
enum class Order { AsChosen, LeftToRight, RightToLeft, TopDown, BottomUp, CentreOut };
enum class Motion { Bounce, SwayThenBreathe };
enum class Rescue { ShootShip, ShootCaptor };

struct FlightPath {
    Id id;
    std::string name;
    PathUse use = PathUse::Entry;
    List<PathPoint> points{};
    UnknownKeys unknown{};
    bool operator==(const FlightPath&) const = default;
};

struct EnemyType {
    Id id;
    std::string name;
    Shape shape = Shape::Bee;
    Colour colour = Colour::rgb(0x58a6ff);
    ImageFile image{};
    int hitPoints = 1;
    int score = 50;
    int divingScore = 100;
    double speed = 100;
    Fire fire = Fire::Aimed;
    int shots = 3;
    bool tractorBeam = false;
    int escorts = 0;
    Id escortType{};
    List<Id> divePaths{};
    UnknownKeys unknown{};
    bool operator==(const EnemyType&) const = default;
};

struct Slot {
    static constexpr int farthest = 255;
    IVec2 place{0};
    Id type{};
    Id wave{};
    UnknownKeys unknown{};
    bool operator==(const Slot&) const = default;
};

struct Wave {
    static constexpr double latestStart = 600;
    Id id;
    double start = 2;
    double spacing = 0.15;
    Id path{};
    Side side = Side::AsDrawn;
    Order order = Order::AsChosen;
    UnknownKeys unknown{};
    bool operator==(const Wave&) const = default;
};

struct Stage {
    Id id;
    std::string name;
    bool challenging = false;
    int columns = 11;
    double diveRate = 0.4;
    double speed = 1;
    double fireRate = 1;
    List<Wave> waves{};
    List<Slot> slots{};
    UnknownKeys unknown{};

    /// -1 if there is none.
    [[nodiscard]] int slotAt(IVec2 place) const {
        return slots.indexWhere([&](const Slot& slot) { return slot.place == place; });
    }
    [[nodiscard]] IVec2 mirrored(IVec2 place) const { return {columns - 1 - place.x, place.y}; }
    bool operator==(const Stage&) const = default;
};

struct ShipRules {
    int lives = 3;
    double speed = 96;
    double shotSpeed = 330;
    int maxShots = 2;
    int firstExtraLife = 20'000;
    int secondExtraLife = 70'000;
    UnknownKeys unknown{};
    bool operator==(const ShipRules&) const = default;
};

struct FormationRules {
    Motion motion = Motion::Bounce;
    double speed = 18;
    double drop = 6;
    double deepestDrop = 54;
    double wallMargin = 12;
    double top = 44;
    double spacing = 16;
    UnknownKeys unknown{};
    bool operator==(const FormationRules&) const = default;
};

struct AttackRules {
    double shotSpeed = 125;
    double entryFire = 0.2;
    double beamChance = 0.5;
    Rescue rescue = Rescue::ShootShip;
    int captiveScore = 500;
    int challengeScore = 100;
    int perfectBonus = 10'000;
    UnknownKeys unknown{};
    bool operator==(const AttackRules&) const = default;
};

struct GalagaLevel final : Level {
    IVec2 fieldSize{224, 288};
    ShipRules ship;
    FormationRules formation;
    AttackRules attack;
    List<EnemyType> enemyTypes;
    List<FlightPath> paths;
    List<Stage> stages;

    [[nodiscard]] const Mode& mode() const override;
    [[nodiscard]] std::shared_ptr<Level> clone() const override;
    [[nodiscard]] const TypeInfo& type() const override;

    [[nodiscard]] Rect field() const { return {Vec2(0), Vec2(fieldSize)}; }
    [[nodiscard]] double shipRow() const { return fieldSize.y - 28; }
    /// Where a slot is while the formation is at rest.
    [[nodiscard]] Vec2 homeOf(const Stage& stage, IVec2 place) const {
        return Vec2(fieldSize.x / 2.0, formation.top) +
               Vec2(place.x - (stage.columns - 1) / 2.0, place.y) * formation.spacing;
    }
    bool operator==(const GalagaLevel&) const = default;
};

inline const GalagaLevel& asGalaga(const Level& level) {
    return static_cast<const GalagaLevel&>(level);
}

std::vector<Option> options(Type<Shape>);
std::vector<Option> options(Type<Fire>);
std::vector<Option> options(Type<PathUse>);
std::vector<Option> options(Type<Side>);
std::vector<Option> options(Type<Order>);
std::vector<Option> options(Type<Motion>);
std::vector<Option> options(Type<Rescue>);
Fields fields(Type<FlightPath>);
Fields fields(Type<EnemyType>);
Fields fields(Type<Slot>);
Fields fields(Type<Wave>);
Fields fields(Type<Stage>);
Fields fields(Type<ShipRules>);
Fields fields(Type<FormationRules>);
Fields fields(Type<AttackRules>);
Fields fields(Type<GalagaLevel>);

} // namespace triptych::galaga
