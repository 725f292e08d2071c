#include "runtime/schema/json.h"

#include <deque>
#include <format>
#include <map>

namespace triptych {
namespace {

class ReferenceWriter {
public:
    std::string write(const TypeInfo& type, const std::string& title) {
        title_ = title;
        waiting_.emplace_back(title, &type, type.defaults);
        for (; !waiting_.empty(); waiting_.pop_front())
            std::apply([this](const auto&... parts) { table(parts...); }, waiting_.front());
        return out_;
    }

private:
    static std::string anchorOf(const std::string& heading) {
        std::string anchor;
        for (const char letter : heading)
            if (letter != '.')
                anchor += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
        return anchor;
    }

    static std::string rangeOf(const Field& field) {
        const std::string unit = field.unitName.empty() ? "" : ", in " + field.unitName.str();
        const std::string list = field.numbering.empty() ? "" : std::format(", counting in `{}`", field.numbering);
        const bool limited = field.minimum != Field().minimum || field.maximum != Field().maximum;
        return (limited ? std::format(", {} to {}", formatNumber(field.minimum), formatNumber(field.maximum)) : "") +
               unit + list;
    }

    std::string describe(const TypeInfo& type, const Field& field, const std::string& path, const void* defaults) {
        static const std::map<Kind, const char*> plain{{Kind::Flag, "true or false"},
                                                       {Kind::String, "text"},
                                                       {Kind::Seed, "digits, as text"},
                                                       {Kind::Colour, "`#rrggbb`"},
                                                       {Kind::Image, "path of an image"},
                                                       {Kind::File, "path"},
                                                       {Kind::Any, "any JSON"}};
        static const std::map<Kind, const char*> numeric{{Kind::Integer, "whole number"},
                                                         {Kind::Number, "number"},
                                                         {Kind::IntPoint, "`[x, y]`, whole"},
                                                         {Kind::Point, "`[x, y]`"},
                                                         {Kind::Grid, "grid"}};
        switch (type.kind) {
        case Kind::Id:
            return field.target.empty() ? "id" : std::format("id in `{}`", field.target);
        case Kind::Choice: {
            std::vector<std::string> keys;
            keys.reserve(type.options.size());
            for (const Option& option : type.options)
                keys.push_back(std::format("`{}`", option.key));
            return join(keys, ", ");
        }
        case Kind::List:
            return std::format("up to {} × {}", field.maxItems, describe(*type.item, field, path, type.item->defaults));
        case Kind::Record: {
            const auto [entry, isNew] = headings_.try_emplace(&type, path);
            if (isNew)
                waiting_.emplace_back(path, &type, defaults);
            return std::format("[object](#{})", anchorOf(entry->second));
        }
        default:
            return plain.contains(type.kind) ? plain.at(type.kind) : numeric.at(type.kind) + rangeOf(field);
        }
    }

    void table(const std::string& heading, const TypeInfo* type, const void* defaults) {
        out_ += std::format("\n{} {}\n\n| Key | Holds | Default | Meaning |\n|---|---|---|---|\n",
                            heading == title_ ? "##" : "###", heading);
        for (const Field& field : type->fields) {
            if (!field.stored)
                continue;
            const std::string holds =
                describe(*field.type, field, std::format("{}.{}", heading, field.key), field.of(defaults));
            out_ += std::format("| `{}` | {} | {} | {}{} |\n", field.key, holds,
                                field.type->scalar() ? '`' + writeValue(*field.type, field.of(defaults), {}) + '`' : "",
                                field.description.str(), field.holdsDefinitions ? " A library can hold these." : "");
        }
    }

    std::string title_;
    std::string out_;
    std::deque<std::tuple<std::string, const TypeInfo*, const void*>> waiting_;
    std::map<const TypeInfo*, std::string> headings_;
};

} // namespace

std::string referenceOf(const TypeInfo& type, const std::string& title) {
    return ReferenceWriter().write(type, title);
}

} // namespace triptych
