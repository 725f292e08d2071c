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

} // namespace triptych
