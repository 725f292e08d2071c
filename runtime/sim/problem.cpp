#include "runtime/sim/problem.h"

#include "runtime/schema/path.h"
#include "runtime/sim/mode.h"

#include <map>
#include <set>

namespace triptych {
namespace {

constexpr int closeSpelling = 2;
constexpr std::size_t mostUnknownKeysNamed = 20;

/// The field whose key `key` may be a misspelling of.
const Field* closestField(const TypeInfo& type, std::string_view key) {
    constexpr std::size_t longestKey = 64;
    if (key.size() > longestKey)
        return nullptr;
    const auto distance = [&](const Field& field) { return editDistance(key, field.key); };
    const auto closest = std::ranges::min_element(type.fields, {}, distance);
    const bool close = closest != type.fields.end() && distance(*closest) <= std::min(closeSpelling, countOf(key) / 2);
    return close ? &*closest : nullptr;
}

/// Finds what the field descriptions alone can tell: unknown keys, and ids that are missing, shared or dangling.
class FieldChecks {
public:
    explicit FieldChecks(const Level& level) : level_(level) {}

    Problems run() {
        forEachRecord(level_.type(), level_.record(), [&](const TypeInfo& type, const void* record, const Path& path) {
            unknownKeys(type, record, path);
            for (const Field& field : type.fields) {
                if (field.type->kind == Kind::List && field.type->item->field("id"))
                    uniqueIds(*field.type, field.of(record), path / field.key);
                if (!field.target.empty())
                    references(type, record, field, path);
            }
        });
        return std::move(problems_);
    }

private:
    /// The fix applies only while the path still leads to the thing that was checked.
    static Fix fixRecord(Text text, const TypeInfo& type, const void* record, const Path& path,
                         std::function<void(void*)> change) {
        return {std::move(text), [&type, path, id = idOf(type, record), change = std::move(change)](Level& level) {
                    if (void* found = path.edit(level.type(), level.record()); found && idOf(type, found) == id)
                        change(found);
                }};
    }

    void unknownKeys(const TypeInfo& type, const void* record, const Path& path) {
        const Node::Object& members = type.unknownKeysOf(record);
        for (const Node::Member& member : std::span(members).first(std::min(members.size(), mostUnknownKeysNamed))) {
            const Field* meant = closestField(type, member.key);
            const Text message =
                meant ? tr("The key \"%1\" means nothing to Triptych. Is it meant to be \"%2\"?")
                            .arg(member.key)
                            .arg(meant->key)
                      : tr("The key \"%1\" means nothing to Triptych. It is kept as it is.").arg(member.key);
            const auto remove = [&type, key = member.key](void* found) {
                Node::Object kept = type.unknownKeysOf(found);
                std::erase_if(kept, [&](const Node::Member& other) { return other.key == key; });
                type.unknownKeys(found).members = std::make_shared<const Node::Object>(std::move(kept));
            };
            problems_.push_back({Severity::Warning, (path / member.key).text(), message, Place{idOf(type, record)},
                                 fixRecord(tr("Remove the key"), type, record, path, remove)});
        }
    }

    void uniqueIds(const TypeInfo& type, const void* list, const Path& path) {
        const TypeInfo& item = *type.item;
        std::set<Id> seen;
        for (int index = 0; index < type.size(list); ++index) {
            const Id id = idOf(item, type.at(list, index));
            if (!id.empty() && seen.insert(id).second)
                continue;
            const auto renew = [&item](void* found) { *static_cast<Id*>(item.field("id")->of(found)) = Id::fresh(); };
            problems_.push_back({Severity::Error, (path / index / "id").text(),
                                 id.empty() ? tr("This has no id.") : tr("The id \"%1\" is used twice.").arg(id.text),
                                 Place{id},
                                 fixRecord(tr("Give it a new id"), item, type.at(list, index), path / index, renew)});
        }
    }

    /// The ids in one of the level's lists, with the name of each.
    const std::map<Id, std::string>& targets(std::string_view key) {
        const auto [entry, isNew] = targets_.try_emplace(key);
        const Field& field = *level_.type().field(key);
        const void* list = field.of(level_.record());
        for (int index = 0; isNew && index < field.type->size(list); ++index) {
            const void* item = field.type->at(list, index);
            entry->second.emplace(idOf(*field.type->item, item),
                                  scalarOf<std::string>(*field.type->item, item, "name").value_or(""));
        }
        return entry->second;
    }

    void references(const TypeInfo& type, const void* record, const Field& field, const Path& path) {
        if (field.type->kind == Kind::List && field.type->size(field.of(record)) == 0)
            return;
        const std::map<Id, std::string>& known = targets(field.target);
        const auto check = [&](const Id& id, Fix fix) {
            problems_.push_back({Severity::Error, (path / field.key).text(),
                                 tr("%1 refers to \"%2\", which is not in the level.").arg(field.label).arg(id.text),
                                 Place{idOf(type, record)}, std::move(fix)});
        };
        if (field.type->kind == Kind::List) {
            for (const Id& id : *static_cast<const List<Id>*>(field.of(record))) {
                if (known.contains(id))
                    continue;
                check(id, fixRecord(tr("Remove the reference"), type, record, path, [&field, id](void* found) {
                          static_cast<List<Id>*>(field.of(found))->removeIf([&](const Id& in) { return in == id; });
                      }));
            }
            return;
        }
        const Id& id = *static_cast<const Id*>(field.of(record));
        if (known.contains(id) || (id.empty() && field.mayBeEmpty))
            return;
        const auto pointAt = [&](Text text, const Id& other) {
            return fixRecord(std::move(text), type, record, path,
                             [&field, other](void* found) { *static_cast<Id*>(field.of(found)) = other; });
        };
        if (field.mayBeEmpty)
            check(id, pointAt(tr("Remove the reference"), {}));
        else if (const Field& list = *level_.type().field(field.target); !known.empty())
            check(id, pointAt(tr("Use \"%1\"").arg(known.at(likeliest(field, id))), likeliest(field, id)));
        else
            check(id, {tr("Add it"), [&list, id](Level& level) { addMissing(level, list, id); }});
    }

    /// The id that is spelled most like a missing one. It is looked for once, however many things name that one.
    const Id& likeliest(const Field& field, const Id& missing) {
        constexpr std::size_t lettersCompared = 24;
        const auto [entry, isNew] = likeliest_.try_emplace({field.target, missing});
        const auto distance = [&](const auto& known) {
            return editDistance(known.first.text.substr(0, lettersCompared), missing.text.substr(0, lettersCompared));
        };
        // Each look goes through the whole list, so only the first few get one.
        constexpr std::size_t mostLookedFor = 100;
        const auto& known = targets(field.target);
        if (isNew)
            entry->second =
                (likeliest_.size() > mostLookedFor ? known.begin() : std::ranges::min_element(known, {}, distance))
                    ->first;
        return entry->second;
    }

    /// With its defaults, and its id for a name.
    static void addMissing(Level& level, const Field& list, const Id& id) {
        const TypeInfo& type = *list.type->item;
        if (list.type->size(list.of(level.record())) > 0)
            return;
        void* item = list.type->append(list.of(level.record()));
        *static_cast<Id*>(type.field("id")->of(item)) = id.empty() ? Id::fresh() : id;
        if (const Field* name = type.field("name"))
            name->type->set(name->of(item), id.text);
    }

    const Level& level_;
    std::map<std::string_view, std::map<Id, std::string>> targets_;
    std::map<std::pair<std::string_view, Id>, Id> likeliest_;
    Problems problems_;
};

Problem problemOf(const Level& level, const Conflict& conflict) {
    const auto settle = [conflict](bool takeOther) {
        return [conflict, takeOther](Level& edited) {
            const int index = edited.conflicts.indexWhere([&](const Conflict& other) { return other == conflict; });
            if (index >= 0 && (!takeOther || takeOtherSide(conflict, edited.type(), edited.record())))
                edited.conflicts.remove(index);
        };
    };
    const Field* list = conflict.where.size() > 1 ? level.type().field(conflict.where[0]) : nullptr;
    const bool otherIsTheirs = conflict.otherSide == Branch::Theirs;
    return {.where = conflict.path(),
            .message = conflict.describe(),
            .place = {list && list->type->kind == Kind::List ? Id{conflict.where[1]} : Id{}},
            .fix = Fix{tr("Keep ours"), settle(!otherIsTheirs)},
            .otherFix = Fix{tr("Take theirs"), settle(otherIsTheirs)}};
}

} // namespace

Problems checkLevel(const Level& level, const Cancellation& cancellation) {
    Problems problems = FieldChecks(level).run();
    const std::vector<Cue> cues = level.mode().cues();
    for (int index = 0; const LevelSound& sound : level.sounds) {
        if (std::ranges::count(cues, sound.id.text, &Cue::id) == 0) {
            Problem& problem = problems.emplace_back(
                Problem{Severity::Warning, itemPath("sounds", index),
                        tr("The game has no sound \"%1\", so this one is never heard.").arg(sound.id.text)});
            problem.fix = Fix{tr("Remove it"), [id = sound.id](Level& edited) { edited.sounds.remove(id); }};
        }
        ++index;
    }
    for (int index = 0; const LibraryLink& link : level.libraries) {
        if (!link.failure.empty())
            problems.push_back({Severity::Error, itemPath("libraries", index), Text::verbatim(link.failure)});
        ++index;
    }
    std::ranges::transform(level.conflicts, std::back_inserter(problems),
                           [&](const Conflict& conflict) { return problemOf(level, conflict); });
    if (!level.isLibrary)
        level.mode().check(level, cancellation, problems);
    std::ranges::stable_sort(problems, {}, &Problem::severity);
    return problems;
}

bool hasErrors(const Problems& problems) {
    return std::ranges::find(problems, Severity::Error, &Problem::severity) != problems.end();
}

std::string itemPath(std::string_view list, int index) {
    return (Path() / list / index).text();
}

} // namespace triptych
