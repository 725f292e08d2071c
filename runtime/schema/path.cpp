#include "runtime/schema/path.h"

namespace triptych {
namespace {

template <class Pointer, class Item>
Pointer follow(const std::vector<Path::Step>& steps, const TypeInfo* type, Pointer value, Item TypeInfo::* item) {
    for (const Path::Step& step : steps) {
        if (const int* index = std::get_if<int>(&step)) {
            if (*index >= type->size(value))
                return nullptr;
            value = (type->*item)(value, *index);
            type = type->item;
        } else {
            const Field* field = type->field(std::get<std::string_view>(step));
            value = field->of(value);
            type = field->type;
        }
    }
    return value;
}

template <class Visit>
void walkRecords(const TypeInfo& type, const void* value, Path& path, const Visit& visit) {
    if (type.kind == Kind::Record) {
        visit(type, value, path);
        for (const Field& field : type.fields) {
            if (field.type->scalar())
                continue;
            path.push(field.key);
            walkRecords(*field.type, field.of(value), path, visit);
            path.pop();
        }
    } else if (type.kind == Kind::List && !type.item->scalar()) {
        for (int index = 0; index < type.size(value); ++index) {
            path.push(index);
            walkRecords(*type.item, type.at(value, index), path, visit);
            path.pop();
        }
    }
}

} // namespace

Path Path::operator/(Step step) const {
    Path longer = *this;
    longer.push(step);
    return longer;
}

std::string Path::text() const {
    std::string out;
    for (const Step& step : steps_) {
        if (const int* index = std::get_if<int>(&step))
            out.append("[").append(std::to_string(*index)).append("]");
        else
            out.append(out.empty() ? "" : ".").append(std::get<std::string_view>(step));
    }
    return out;
}

const void* Path::find(const TypeInfo& type, const void* record) const {
    return follow(steps_, &type, record, &TypeInfo::at);
}

void* Path::edit(const TypeInfo& type, void* record) const {
    return follow(steps_, &type, record, &TypeInfo::edit);
}

void forEachRecord(const TypeInfo& type, const void* record,
                   const std::function<void(const TypeInfo&, const void*, const Path&)>& visit) {
    Path path;
    walkRecords(type, record, path, visit);
}

void changeFiles(const TypeInfo& type, void* record, const std::function<std::string(const std::string&)>& change) {
    // Found first and set afterwards, so that only the lists that hold a change are unshared.
    std::vector<std::tuple<Path, const TypeInfo*, Scalar>> changes;
    const auto changed = [&](const std::string& path) { return path.empty() ? path : change(path); };
    forEachRecord(type, record, [&](const TypeInfo& holder, const void* held, const Path& path) {
        for (const Field& field : holder.fields) {
            const Kind kind = field.type->kind;
            if (kind != Kind::Image && kind != Kind::File && kind != Kind::Any)
                continue;
            const Scalar old = field.type->get(field.of(held));
            Scalar now = old;
            if (auto* image = std::get_if<ImageFile>(&now))
                image->path = changed(image->path);
            else if (auto* linked = std::get_if<LinkedFile>(&now))
                linked->path = changed(linked->path);
            else
                now = std::get<AnyValue>(old).withPaths(changed);
            if (now != old)
                changes.emplace_back(path / field.key, field.type, std::move(now));
        }
    });
    for (const auto& [path, scalar, value] : changes)
        scalar->set(path.edit(type, record), value);
}

Splice spliceBetween(const TypeInfo& type, const void* before, const void* after) {
    Splice splice{0, before ? type.size(before) : 0, type.size(after)};
    const auto same = [&](int old, int now) {
        const void* first = type.at(before, old);
        const void* second = type.at(after, now);
        return first == second || type.item->equal(first, second);
    };
    while (splice.removed > 0 && splice.added > 0) {
        if (same(splice.at, splice.at))
            ++splice.at;
        else if (!same(splice.at + splice.removed - 1, splice.at + splice.added - 1))
            break;
        --splice.removed;
        --splice.added;
    }
    return splice;
}

} // namespace triptych
