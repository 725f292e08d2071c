#include "runtime/modes/iso/object_index.h"

#include <numeric>

namespace triptych::iso {

Rect Placed::extent() const {
    if (!cells().empty())
        return Rect::of(cells());
    if (!zone() || object->outline.empty())
        return {object->position, object->position};
    Rect all{object->outline[0], object->outline[0]};
    for (const Vec2 corner : object->outline)
        all = {glm::min(all.min, corner), glm::max(all.max, corner)};
    return {all.min + object->position, all.max + object->position};
}

Polyline::Point Patrol::at(double seconds) const {
    if (path.length() == 0)
        return path.at(0);
    const double round = path.length() * (placed->object->loop ? 1 : 2);
    const double gone = seconds * placed->object->speed;
    const double along = gone - round * std::floor(gone / round);
    if (along <= path.length())
        return path.at(along);
    const Polyline::Point back = path.at(round - along);
    return {back.position, -back.heading};
}

ObjectIndex::ObjectIndex(const IsoLevel& level)
    : objects_(level.objects), types_(level.objectTypes), size_(level.gridSize()), rowStarts_(toIndex(size_.y + 1)) {
    std::unordered_map<std::string_view, const ObjectType*> typesById;
    for (const ObjectType& type : types_) {
        typesById.emplace(type.id.text, &type);
        widest_ = std::max(widest_, type.radius);
    }
    for (const Layer& layer : level.layers)
        layers_.push_back(layer.id);
    placed_.reserve(toIndex(objects_.size()));
    for (const Object& object : objects_)
        add(placed_.emplace_back(Placed{&object, typesById[object.type.text],
                                        object.layer.empty() ? groundLayer : level.layers.indexOf(object.layer)}));
    std::partial_sum(rowStarts_.begin(), rowStarts_.end(), rowStarts_.begin());
    std::ranges::stable_sort(byCell_, {}, [](const Entry& entry) { return keyOf(entry.cell); });
    wireLocks();
}

void ObjectIndex::add(const Placed& one) {
    const Object& object = *one.object;
    const IRect map{IVec2(0), size_};
    byRole_[static_cast<std::size_t>(one.role())].push_back(&one);
    if (one.zone()) {
        zones_.emplace_back(one.extent(), &one);
    } else if (one.role() == Role::Patrol) {
        std::vector<Vec2> points = object.path.empty() ? std::vector{Vec2(0)} : traced(object.path, object.loop);
        for (Vec2& point : points)
            point += object.position;
        patrols_.push_back({&one, Polyline(std::move(points))});
    }
    one.cells().intersected(map).forEach([&](IVec2 cell) {
        covered_.set(cell, 1);
        covers_[keyOf(cell)].push_back(&one);
    });
    if (Rect::of(map).contains(object.position)) {
        byCell_.push_back({floorToInt(object.position), &one});
        ++rowStarts_[toIndex(byCell_.back().cell.y + 1)];
    }
}

void ObjectIndex::wireLocks() {
    std::unordered_map<std::string_view, Placed*> lockable;
    for (Placed& one : placed_)
        if (isLockable(one.role()))
            lockable.emplace(one.object->id.text, &one);
    for (const Placed& trigger : placed_) {
        for (const Id& id : trigger.object->links) {
            const auto target = lockable.find(id.text);
            if (target == lockable.end() || !isTrigger(trigger.role()))
                continue;
            if (target->second->lock < 0) {
                target->second->lock = countOf(locks_);
                locks_.push_back({target->second, {}});
            }
            locks_[toIndex(target->second->lock)].triggers.push_back(&trigger);
        }
    }
}

bool ObjectIndex::fits(const IsoLevel& level) const {
    return objects_ == level.objects && types_ == level.objectTypes && size_ == level.gridSize() &&
           std::equal(layers_.begin(), layers_.end(), level.layers.begin(), level.layers.end(),
                      [](const Id& id, const Layer& layer) { return id == layer.id; });
}

const Placed* ObjectIndex::find(const Id& id) const {
    const int number = objects_.indexOf(id);
    return number < 0 ? nullptr : &placed_[toIndex(number)];
}

} // namespace triptych::iso
