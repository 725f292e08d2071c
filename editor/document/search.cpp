#include "editor/document/search.h"

#include "runtime/gl/qt_types.h"
#include "runtime/sim/library.h"

namespace triptych {
namespace {

class Search {
public:
    Search(const Level& level, QString words) : level_(level), words_(std::move(words)) {}

    /// Nothing if the record itself does not match.
    std::optional<Match> in(const TypeInfo& type, const void* record, const Path& path) {
        for (const Field& field : type.fields) {
            const QString value = field.stored && field.key != "tiled" ? textOf(field, record) : QString();
            if (!value.contains(words_, Qt::CaseInsensitive))
                continue;
            const bool isName = field.key == "name" || field.key == "type";
            Match match = thingAt(path);
            if (!isName || path.steps().size() > 2)
                match.detail = toQt(tr("%1: %2").arg(field.label).arg(value.simplified().left(200).toStdString()));
            return match;
        }
        return std::nullopt;
    }

private:
    QString textOf(const Field& field, const void* record) {
        const void* value = field.of(record);
        switch (field.type->kind) {
        case Kind::String:
            return toQt(detail::cast<std::string>(value));
        case Kind::Any:
            return detail::cast<AnyValue>(value).empty()
                       ? QString()
                       : toQt(detail::cast<AnyValue>(value).withPaths(fileName).text());
        case Kind::File:
            return toQt(fileName(detail::cast<LinkedFile>(value).path));
        case Kind::Id:
            return field.key == "type" && !field.target.empty() ? nameOf({field.target, detail::cast<Id>(value)})
                                                                : QString();
        default:
            return {};
        }
    }

    static std::string fileName(const std::string& path) { return path.substr(path.rfind('/') + 1); }

    QString nameOf(const Reference& reference) {
        const auto [entry, isNew] = names_.try_emplace(reference);
        if (const void* item = isNew ? reference.find(level_.type(), level_.record()) : nullptr)
            entry->second = toQt(
                scalarOf<std::string>(*level_.type().field(reference.list)->type->item, item, "name").value_or(""));
        return entry->second;
    }

    /// The item of one of the level's own lists that the path leads into.
    Match thingAt(const Path& path) {
        const Field* list =
            path.steps().empty() ? nullptr : level_.type().field(std::get<std::string_view>(path.steps()[0]));
        if (!list || list->type->kind != Kind::List)
            return {toQt(tr("%1: %2").arg(tr("Level")).arg(level_.name)), {}, {}};
        const TypeInfo& type = *list->type->item;
        const void* item = list->type->at(list->of(level_.record()), std::get<int>(path.steps()[1]));
        QString name = toQt(scalarOf<std::string>(type, item, "name").value_or(""));
        if (const Field* kind = type.field("type"); kind && name.isEmpty())
            name = textOf(*kind, item);
        return {toQt(list->label) + (name.isEmpty() ? "" : ": " + name), {}, {idOf(type, item)}};
    }

    const Level& level_;
    QString words_;
    std::map<Reference, QString> names_;
};

bool borrowed(const Level& level, const Path& path) {
    const Field* list = path.steps().size() < 2 || level.libraries.empty()
                            ? nullptr
                            : level.type().field(std::get<std::string_view>(path.steps()[0]));
    return list && list->holdsDefinitions &&
           lenderOf(level, {list->key, idOf(*list->type->item,
                                            list->type->at(list->of(level.record()), std::get<int>(path.steps()[1])))});
}

} // namespace

std::vector<Match> searchLevel(const Level& level, const QString& words, int most) {
    std::vector<Match> matches;
    Search search(level, words);
    forEachRecord(level.storedType(), level.record(), [&](const TypeInfo& type, const void* record, const Path& path) {
        // What a level borrows is found once, in its library.
        if (std::optional<Match> match =
                countOf(matches) < most && !borrowed(level, path) ? search.in(type, record, path) : std::nullopt)
            matches.push_back(std::move(*match));
    });
    return matches;
}

} // namespace triptych
