#include "editor/modes/galaga/bake.h"

#include "runtime/gl/qt_types.h"
#include "runtime/modes/galaga/picture/sprites.h"
#include "runtime/modes/galaga/schedule.h"
#include "runtime/sim/simulation.h"

namespace triptych::galaga {
namespace {

constexpr double sampleSpacing = 4;

Node rounded(double value) {
    return {std::round(value * 1000) / 1000};
}

Node pointNode(Vec2 point) {
    Node::Array both;
    both.push_back(rounded(point.x));
    both.push_back(rounded(point.y));
    return {std::move(both)};
}

Node bakePath(const FlightPath& path) {
    const std::optional<Curve> curve = Curve::of(&path);
    Node::Array points;
    const int spans = curve ? std::max(1, roundToInt(curve->length() / sampleSpacing)) : -1;
    for (int index = 0; curve && index <= spans; ++index)
        points.push_back(pointNode(curve->at(curve->length() * index / spans).position));
    return {Node::Object{
        {"id", {path.id.text}}, {"length", rounded(curve ? curve->length() : 0)}, {"points", {std::move(points)}}}};
}

Node bakeStage(const GalagaLevel& level, const Stage& stage) {
    std::vector<Arrival> arrivals = scheduleOf(level, stage);
    std::ranges::stable_sort(arrivals, {}, &Arrival::tick);
    Node::Array spawns;
    for (const Arrival& arrival : arrivals)
        spawns.push_back({Node::Object{{"time", rounded(arrival.tick * tickSeconds)},
                                       {"type", {arrival.type->id.text}},
                                       {"path", {stage.waves[arrival.wave].path.text}},
                                       {"mirrored", {arrival.mirrored}},
                                       {"speed", rounded(arrival.pace * ticksPerSecond)},
                                       {"home", pointNode(level.homeOf(stage, arrival.slot->place))}}});
    return {Node::Object{{"id", {stage.id.text}}, {"spawns", {std::move(spawns)}}}};
}

} // namespace

Node::Object bakeForGame(Level& level, ExportFolder& folder) {
    const auto& galaga = static_cast<const GalagaLevel&>(level);
    const auto sprite = [&](const std::string& name, const Look& look) {
        return Node{folder.addOwn(toQt(name) + ".png", encodePng(glowing(look)))};
    };
    Node::Object enemies;
    for (const EnemyType& type : galaga.enemyTypes)
        enemies.push_back({type.id.text,
                           {Node::Array{sprite(type.id.text + "-0", Look::of(type, 0)),
                                        sprite(type.id.text + "-1", Look::of(type, 1))}}});
    Node::Array paths;
    std::ranges::transform(galaga.paths, std::back_inserter(paths), bakePath);
    Node::Array stages;
    for (const Stage& stage : galaga.stages)
        stages.push_back(bakeStage(galaga, stage));
    return {{"sheet", {folder.addImage({"builtin:galaga/shapes"})}},
            {"ship", sprite("ship", {.frame = {0, Look::shipRow}})},
            {"enemies", {std::move(enemies)}},
            {"paths", {std::move(paths)}},
            {"stages", {std::move(stages)}}};
}

} // namespace triptych::galaga
