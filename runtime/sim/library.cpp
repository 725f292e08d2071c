#include "runtime/sim/library.h"

#include "runtime/schema/merge.h"
#include "runtime/sim/mode.h"

#include <set>

namespace triptych {
namespace {

using Definitions = std::map<Reference, const void*>;

std::string markOf(const Reference& definition) {
    return std::string(definition.list) + '/' + definition.id.text;
}

int linkIndex(const Level& level, const LinkedFile& file) {
    return level.libraries.indexWhere([&](const LibraryLink& link) { return link.file == file; });
}

const Field& listOf(const Level& level, const Reference& definition) {
    return *level.type().field(definition.list);
}

template <class Visit>
void forEachDefinition(const Level& level, const Visit& visit) {
    for (const Field& list : level.type().fields) {
        const void* items = list.of(level.record());
        for (int index = 0; list.holdsDefinitions && index < list.type->size(items); ++index) {
            const void* item = list.type->at(items, index);
            visit(Reference{list.key, idOf(*list.type->item, item)}, item);
        }
    }
}

Definitions indexOf(const Level& level) {
    Definitions all;
    forEachDefinition(level, [&](const Reference& definition, const void* item) { all.emplace(definition, item); });
    return all;
}

/// Of all links, or of one.
std::set<std::string> marksOf(const Level& level, const LinkedFile* file = nullptr) {
    std::set<std::string> marks;
    for (const LibraryLink& link : level.libraries)
        if (!file || link.file == *file)
            marks.insert_range(link.lent);
    return marks;
}

void remove(Level& level, const Reference& definition) {
    const Field& list = listOf(level, definition);
    if (const int index = list.type->indexOf(list.of(level.record()), definition.id); index >= 0)
        list.type->remove(list.of(level.record()), index);
}

/// Borrowed definitions come before the level's own, so the order is the same once it is saved and opened.
void addBorrowed(Level& level, int link, const std::vector<std::pair<Reference, const void*>>& definitions) {
    const std::set<std::string> marks = marksOf(level);
    std::map<std::string_view, int> ends;
    forEachDefinition(level, [&](const Reference& definition, const void* /*item*/) {
        ends[definition.list] += marks.contains(markOf(definition)) ? 1 : 0;
    });
    for (const auto& [definition, item] : definitions) {
        const Field& list = listOf(level, definition);
        list.type->item->assign(list.type->insert(list.of(level.record()), ends[definition.list]++), item);
        if (!marks.contains(markOf(definition)))
            level.libraries.edit(link).lent.append(markOf(definition));
    }
}

/// Those that the level has not, and that `known` has not either.
void borrowNew(Level& level, int link, const Level& library, const Definitions& known = {}) {
    Definitions present = indexOf(level);
    std::vector<std::pair<Reference, const void*>> missing;
    forEachDefinition(library, [&](const Reference& definition, const void* item) {
        if (!known.contains(definition) && present.emplace(definition, item).second)
            missing.emplace_back(definition, item);
    });
    addBorrowed(level, link, missing);
}

void dropBorrowed(Level& level) {
    const std::set<std::string> marks = marksOf(level);
    for (const Field& list : level.type().fields) {
        void* items = list.of(level.record());
        for (int index = list.holdsDefinitions ? list.type->size(items) : 0; index-- > 0;)
            if (marks.contains(markOf({list.key, idOf(*list.type->item, list.type->at(items, index))})))
                list.type->remove(items, index);
    }
    level.libraries.editEach([](LibraryLink& link) { link = {.file = link.file, .unknown = link.unknown}; });
}

} // namespace

std::vector<Reference> definitionsOf(const Level& level) {
    std::vector<Reference> all;
    forEachDefinition(level, [&](const Reference& definition, const void* /*item*/) { all.push_back(definition); });
    return all;
}

std::string nameOf(const Level& level, const Reference& definition) {
    const void* item = definition.find(level.type(), level.record());
    std::string name =
        item ? scalarOf<std::string>(*listOf(level, definition).type->item, item, "name").value_or("") : "";
    for (const Cue& cue : definition.list == "sounds" ? level.mode().cues() : std::vector<Cue>())
        if (cue.id == definition.id.text)
            name = cue.name.str();
    return name.empty() ? definition.id.text : name;
}

const LibraryLink* lenderOf(const Level& level, const Reference& definition) {
    const std::string mark = markOf(definition);
    const int index =
        level.libraries.indexWhere([&](const LibraryLink& link) { return std::ranges::contains(link.lent, mark); });
    return index < 0 ? nullptr : &level.libraries[index];
}

bool usesLibrary(const Level& level, const LinkedFile& file) {
    return linkIndex(level, file) >= 0;
}

bool sameDefinitions(const Level& a, const Level& b) {
    return a.libraries == b.libraries && std::ranges::all_of(a.type().fields, [&](const Field& field) {
               return !field.holdsDefinitions || field.type->equal(field.of(a.record()), field.of(b.record()));
           });
}

void borrow(Level& level, const LibraryLoader& load) {
    if (level.libraries.empty())
        return;
    dropBorrowed(level);
    for (int link = 0; link < level.libraries.size(); ++link) {
        const LinkedFile file = level.libraries[link].file;
        Result<LevelPtr> library = load(file);
        if (library && (!(*library)->isLibrary || &(*library)->mode() != &level.mode()))
            library = failIn(file.path, {tr("this is not a library for %1 levels").arg(level.mode().id())});
        if (library)
            borrowNew(level, link, **library);
        else
            level.libraries.edit(link).failure = library.error().message();
    }
    level.mode().followRenames(level, nullptr);
}

std::shared_ptr<Level> withoutBorrowed(const Level& level) {
    std::shared_ptr<Level> own = level.clone();
    if (!level.libraries.empty())
        dropBorrowed(*own);
    return own;
}

std::shared_ptr<Level> standalone(const Level& level) {
    std::shared_ptr<Level> whole = level.clone();
    whole->libraries = {};
    whole->exports = {};
    return whole;
}

void useLibrary(Level& level, const LinkedFile& file, const Level& library) {
    if (!usesLibrary(level, file))
        level.libraries.append({file});
    const Definitions offered = indexOf(library);
    const LevelPtr before = level.clone();
    forEachDefinition(*before, [&](const Reference& definition, const void* item) {
        if (const auto same = offered.find(definition); same != offered.end() && !lenderOf(*before, definition) &&
                                                        listOf(level, definition).type->item->equal(item, same->second))
            remove(level, definition);
    });
    borrowNew(level, linkIndex(level, file), library);
}

void leaveLibrary(Level& level, const LinkedFile& file) {
    const std::set<std::string> marks = marksOf(level, &file);
    level.libraries.removeIf([&](const LibraryLink& link) { return link.file == file; });
    for (bool again = true; std::exchange(again, false);) {
        const std::map<Reference, int> used = referencesIn(level.type(), level.record());
        for (const Reference& definition : definitionsOf(level)) {
            // The game plays a sound without anything referring to it.
            if (!marks.contains(markOf(definition)) || used.contains(definition) || definition.list == "sounds")
                continue;
            remove(level, definition);
            again = true;
        }
    }
}

std::vector<Reference> withDependencies(const Level& level, const Reference& definition) {
    std::vector<Reference> all{definition};
    for (std::size_t next = 0; next < all.size(); ++next) {
        const Reference one = all[next];
        if (const void* item = one.find(level.type(), level.record()))
            for (const auto& [needed, count] : referencesIn(*listOf(level, one).type->item, item))
                if (listOf(level, needed).holdsDefinitions && needed.find(level.type(), level.record()) &&
                    !lenderOf(level, needed) && !std::ranges::contains(all, needed))
                    all.push_back(needed);
    }
    return all;
}

void lend(Level& level, const Reference& definition, const LinkedFile& file) {
    const LevelPtr before = level.clone();
    const void* item = definition.find(before->type(), before->record());
    if (!item || !usesLibrary(level, file))
        return;
    keepOwn(level, definition);
    remove(level, definition);
    addBorrowed(level, linkIndex(level, file), {{definition, item}});
}

void keepOwn(Level& level, const Reference& definition) {
    const LevelPtr before = level.clone();
    const std::string mark = markOf(definition);
    level.libraries.editEach(
        [&](LibraryLink& link) { link.lent.removeIf([&](const std::string& one) { return one == mark; }); });
    if (const void* item = definition.find(before->type(), before->record())) {
        const Field& list = listOf(level, definition);
        remove(level, definition);
        list.type->item->assign(list.type->append(list.of(level.record())), item);
    }
}

void handOver(const Level& before, const Level& after, const LinkedFile& file, Level& library) {
    if (!usesLibrary(before, file) || !usesLibrary(after, file))
        return;
    const std::set<std::string> lentBefore = marksOf(before, &file);
    const std::set<std::string> lentAfter = marksOf(after, &file);
    const Definitions old = indexOf(before);
    const Definitions now = indexOf(after);
    for (const auto& [definition, item] : old)
        if (lentBefore.contains(markOf(definition)) && !now.contains(definition))
            remove(library, definition);
    forEachDefinition(after, [&](const Reference& definition, const void* item) {
        const Field& list = listOf(library, definition);
        const bool known = lentBefore.contains(markOf(definition)) && old.contains(definition);
        if (!lentAfter.contains(markOf(definition)) || (known && list.type->item->equal(old.at(definition), item)))
            return;
        if (void* shared = definition.edit(library.type(), library.record()); !shared)
            list.type->item->assign(list.type->append(list.of(library.record())), item);
        else if (known)
            applyChanges(*list.type->item, old.at(definition), item, shared);
    });
}

void takeOver(const Level& before, const Level& after, const LinkedFile& file, Level& level) {
    const int link = linkIndex(level, file);
    if (link < 0)
        return;
    const LevelPtr earlier = level.clone();
    const std::set<std::string> lent = marksOf(level, &file);
    const Definitions old = indexOf(before);
    const Definitions now = indexOf(after);
    for (const auto& [definition, item] : old) {
        const TypeInfo& type = *listOf(level, definition).type->item;
        if (!lent.contains(markOf(definition)))
            continue;
        if (!now.contains(definition))
            remove(level, definition);
        else if (!type.equal(item, now.at(definition)))
            if (void* borrowed = definition.edit(level.type(), level.record()))
                applyChanges(type, item, now.at(definition), borrowed);
    }
    borrowNew(level, link, after, old);
    level.mode().followRenames(level, earlier.get());
}

} // namespace triptych
