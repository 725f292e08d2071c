#include "runtime/modes/galaga/edits.h"

#include "runtime/modes/galaga/presets.h"

#include <map>
#include <set>

namespace triptych::galaga {
namespace {

Id someEntry(GalagaLevel& level) {
    const int index = level.paths.indexWhere([](const FlightPath& path) { return path.use == PathUse::Entry; });
    if (index >= 0)
        return level.paths[index].id;
    FlightPath path = presetPath(level, PathPreset::Swoop);
    path.id = Id::fresh();
    return level.paths.append(path).id;
}

bool alike(const GalagaLevel& /*level*/, FlightPath own, const GalagaLevel& /*source*/, const FlightPath& other) {
    own.id = other.id;
    return own == other;
}

/// Their escorts must be alike too, and the escorts of those, which may go round in a circle.
bool alike(const GalagaLevel& level, const EnemyType& first, const GalagaLevel& source, const EnemyType& second) {
    const EnemyType* own = &first;
    const EnemyType* other = &second;
    for (int left = source.enemyTypes.size(); own && other && left >= 0; --left) {
        EnemyType relabelled = *own;
        relabelled.id = other->id;
        relabelled.escortType = other->escortType;
        if (relabelled != *other)
            return false;
        own = level.enemyTypes.find(own->escortType);
        other = source.enemyTypes.find(other->escortType);
    }
    return !own == !other;
}

/// Adds each item of the source's list that the level's lacks, and gives the id that each has in the level.
template <class T>
std::map<Id, Id> mergeInto(GalagaLevel& level, const GalagaLevel& source, List<T> GalagaLevel::* member) {
    const GalagaLevel before = level;
    const List<T>& list = before.*member;
    std::map<Id, Id> renamed;
    for (const T& item : source.*member) {
        const auto isTwin = [&](const T& own) { return alike(before, own, source, item); };
        const T* namesake = list.find(item.id);
        if (const int twin = namesake && isTwin(*namesake) ? list.indexOf(item.id) : list.indexWhere(isTwin); twin >= 0)
            renamed[item.id] = list[twin].id;
        else
            renamed[item.id] = (level.*member).append(item).id = namesake ? Id::fresh() : item.id;
    }
    return renamed;
}

void rename(Id& id, const std::map<Id, Id>& renamed) {
    if (const auto found = renamed.find(id); found != renamed.end())
        id = found->second;
}

} // namespace

IRect gridOf(const GalagaLevel& level, const Stage& stage) {
    constexpr double clearOfShip = 64;
    const int rows = 1 + floorToInt((level.shipRow() - clearOfShip - level.formation.top) / level.formation.spacing);
    return {IVec2(0), {stage.columns, std::clamp(rows, 1, Slot::farthest + 1)}};
}

Id addWave(GalagaLevel& level, Stage& stage) {
    constexpr double pause = 2.5;
    Wave wave;
    if (stage.waves.empty()) {
        wave.path = someEntry(level);
    } else {
        wave = *std::ranges::max_element(stage.waves, {}, &Wave::start);
        wave.start = std::min(wave.start + pause, Wave::latestStart);
        wave.side = wave.side == Side::AsDrawn ? Side::Mirrored : Side::AsDrawn;
    }
    wave.id = Id::fresh();
    return stage.waves.append(wave).id;
}

Id waveFor(GalagaLevel& level, Stage& stage, IVec2 place) {
    constexpr int fullWave = 10;
    std::map<Id, int> sizes;
    for (const Slot& slot : stage.slots)
        ++sizes[slot.wave];
    const Wave* best = nullptr;
    double nearest = 1e9;
    for (const Wave& wave : stage.waves) {
        double distance = 1e6 - wave.start;
        for (const Slot& slot : sizes[wave.id] < fullWave ? stage.slots : List<Slot>())
            if (slot.wave == wave.id)
                distance = std::min(distance, glm::distance(Vec2(slot.place), Vec2(place)));
        if (sizes[wave.id] < fullWave && distance < nearest) {
            nearest = distance;
            best = &wave;
        }
    }
    return best ? best->id : addWave(level, stage);
}

void paintSlot(GalagaLevel& level, Stage& stage, IVec2 place, const Id& type) {
    if (const int index = stage.slotAt(place); index >= 0)
        stage.slots.edit(index).type = type;
    else if (stage.slots.size() < typeOf<Stage>().field("slots")->maxItems)
        stage.slots.append({place, type, waveFor(level, stage, place)});
}

void putInWave(Stage& stage, IVec2 place, const Id& wave) {
    if (const int index = stage.slotAt(place); index >= 0) {
        stage.slots.edit(index).wave = wave;
        stage.slots.move(index, stage.slots.size() - 1);
    }
}

void removeWave(GalagaLevel& level, Stage& stage, const Id& wave) {
    const Id gone = wave; // NOLINT(performance-unnecessary-copy-initialization): it may lie in the list
    stage.waves.remove(gone);
    for (int index = 0; index < stage.slots.size(); ++index) {
        if (stage.slots[index].wave == gone) {
            const Id other = waveFor(level, stage, stage.slots[index].place);
            stage.slots.edit(index).wave = other;
        }
    }
}

void moveSlots(Stage& stage, const std::function<std::optional<IVec2>(IVec2)>& to) {
    std::set<std::pair<int, int>> landed;
    for (const Slot& slot : stage.slots)
        if (const std::optional<IVec2> place = to(slot.place))
            landed.emplace(place->x, place->y);
    std::set<std::pair<int, int>> taken;
    List<Slot> kept;
    for (Slot slot : stage.slots) {
        const std::optional<IVec2> place = to(slot.place);
        slot.place = place.value_or(slot.place);
        const std::pair key(slot.place.x, slot.place.y);
        if ((place || !landed.contains(key)) && taken.insert(key).second)
            kept.append(slot);
    }
    stage.slots = kept;
}

void removeEnemyType(GalagaLevel& level, const Id& type) {
    const Id gone = type; // NOLINT(performance-unnecessary-copy-initialization): it may lie in the list
    level.enemyTypes.remove(gone);
    level.stages.editEach(
        [&](Stage& stage) { stage.slots.removeIf([&](const Slot& slot) { return slot.type == gone; }); });
    level.enemyTypes.editIf([&](const EnemyType& other) { return other.escortType == gone; },
                            [](EnemyType& other) { other.escortType = {}; });
}

void removePath(GalagaLevel& level, const Id& path) {
    const Id gone = path; // NOLINT(performance-unnecessary-copy-initialization): it may lie in the list
    level.paths.remove(gone);
    level.enemyTypes.editEach(
        [&](EnemyType& type) { type.divePaths.removeIf([&](const Id& id) { return id == gone; }); });
    level.stages.editEach([&](Stage& stage) {
        stage.waves.editIf([&](const Wave& wave) { return wave.path == gone; },
                           [&](Wave& wave) { wave.path = someEntry(level); });
    });
}

GalagaLevel extractStage(const GalagaLevel& level, const Stage& stage) {
    std::set<Id> types;
    std::set<Id> paths;
    for (const Slot& slot : stage.slots)
        for (const EnemyType* type = level.enemyTypes.find(slot.type); type && types.insert(type->id).second;
             type = level.enemyTypes.find(type->escortType))
            paths.insert(type->divePaths.begin(), type->divePaths.end());
    for (const Wave& wave : stage.waves)
        paths.insert(wave.path);
    GalagaLevel part = level;
    part.stages = {stage};
    part.enemyTypes.removeIf([&](const EnemyType& type) { return !types.contains(type.id); });
    part.paths.removeIf([&](const FlightPath& path) { return !paths.contains(path.id); });
    return part;
}

Id insertStages(GalagaLevel& level, int index, GalagaLevel source) {
    const std::map<Id, Id> paths = mergeInto(level, source, &GalagaLevel::paths);
    source.enemyTypes.editEach([&](EnemyType& type) { type.divePaths.editEach([&](Id& id) { rename(id, paths); }); });
    const int firstAdded = level.enemyTypes.size();
    const std::map<Id, Id> types = mergeInto(level, source, &GalagaLevel::enemyTypes);
    for (int added = firstAdded; added < level.enemyTypes.size(); ++added)
        rename(level.enemyTypes.edit(added).escortType, types);

    Id last;
    for (Stage stage : source.stages) {
        last = stage.id = Id::fresh();
        stage.slots.editEach([&](Slot& slot) { rename(slot.type, types); });
        stage.waves.editEach([&](Wave& wave) { rename(wave.path, paths); });
        level.stages.insert(index++, std::move(stage));
    }
    return last;
}

} // namespace triptych::galaga
