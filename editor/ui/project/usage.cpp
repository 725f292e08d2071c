#include "editor/ui/project/usage.h"

#include "editor/document/folder.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/progress.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/library.h"

#include <QFileInfo>

namespace triptych {
namespace {

bool names(const LibraryLink& link, const QString& library) {
    return realPath(toQt(link.file.path)) == library;
}

/// What an edit has taken from a definition, or called otherwise.
struct Change {
    bool removes = false;
    QString what;
    QString newName{};
};

std::optional<Change> changeOfFields(const TypeInfo& type, const void* before, const void* after,
                                     const QString& owner) {
    for (const Field& list : type.fields) {
        const Field* key = list.type->kind == Kind::List ? identityOf(*list.type) : nullptr;
        if (!key || key->type->kind != Kind::String)
            continue;
        const Splice splice = spliceBetween(*list.type, list.of(before), list.of(after));
        const auto keyIn = [&](const void* side) {
            return toQt(nameOfItem(*key, list.type->at(list.of(side), splice.at)));
        };
        if (splice.removed == 0 || (splice.added > 0 && keyIn(before) == keyIn(after)))
            continue;
        const QString what = Usage::tr("The field “%1” of “%2”").arg(keyIn(before), owner);
        return splice.added == 0 ? Change{true, what} : Change{false, what, keyIn(after)};
    }
    return std::nullopt;
}

std::optional<Change> changeOf(const Level& before, const Level& after, const Reference& definition) {
    const TypeInfo& type = *before.type().field(definition.list)->type->item;
    const void* old = definition.find(before.type(), before.record());
    const void* now = definition.find(after.type(), after.record());
    if (now && (old == now || type.equal(old, now)))
        return std::nullopt;
    const QString name = toQt(nameOf(before, definition));
    if (!now)
        return Change{true, Usage::tr("“%1”").arg(name)};
    if (const QString newName = toQt(nameOf(after, definition)); newName != name)
        return Change{false, Usage::tr("“%1”").arg(name), newName};
    return changeOfFields(type, old, now, name);
}

} // namespace

Usage::Usage(QWidget* window, Shelf& shelf, std::function<QString()> folder)
    : window_(window), shelf_(shelf), folder_(std::move(folder)) {}

std::optional<std::vector<Usage::User>> Usage::usersOf(const QString& library) const {
    const auto uses = [library](const Level& level) {
        return std::ranges::any_of(level.libraries, [&](const LibraryLink& link) { return names(link, library); });
    };
    std::vector<User> open;
    QStringList seen;
    QStringList folders{folder_(), QFileInfo(library).path()};
    for (const std::shared_ptr<OpenFile>& file : shelf_.all()) {
        seen.append(file->document.path());
        if (!uses(*file->document.level()))
            continue;
        open.push_back({file->document.title(), file->document.level(), {}});
        if (!seen.back().isEmpty())
            folders.append(QFileInfo(seen.back()).path());
    }
    folders.removeAll(QString());
    folders.removeDuplicates();
    return unlessCancelled(window_, tr("Looking for levels that use the library…"),
                           [=](const Cancellation& cancellation) {
                               std::vector<User> users = open;
                               QSet<QString> done(seen.begin(), seen.end());
                               for (const QString& folder : folders) {
                                   for (const QString& path : listFolder(folder, cancellation).jsonFiles) {
                                       if (cancellation.requested() || done.contains(realPath(path)))
                                           continue;
                                       done.insert(realPath(path));
                                       if (const auto found = loadIfOurs(path); found && *found && uses(***found))
                                           users.push_back({QFileInfo(path).fileName(), **found, {}});
                                   }
                               }
                               for (User& user : users)
                                   user.uses = referencesIn(user.level->type(), user.level->record());
                               return users;
                           });
}

QString Usage::describe(const std::vector<User>& users, const QString& library, const Reference& definition) {
    constexpr int mostNamed = 12;
    QStringList parts;
    for (const User& user : users) {
        const LibraryLink* lender = lenderOf(*user.level, definition);
        if (!lender || !names(*lender, library))
            continue;
        if (user.uses.contains(definition))
            parts.append(tr("%1 (%2)").arg(user.title, QString::number(user.uses.at(definition))));
        else if (definition.list == "sounds")
            parts.append(user.title);
    }
    if (parts.size() > mostNamed)
        parts = parts.first(mostNamed) << tr("%1 more").arg(parts.size() - mostNamed);
    return parts.join(", ");
}

bool Usage::allow(const Document& document, const Level& before, const Level& after,
                  const std::function<void(const QString&)>& tell) const {
    if ((!before.isLibrary && before.libraries.empty()) || sameDefinitions(before, after))
        return true;
    QStringList losses;
    std::map<QString, std::vector<User>> users;
    for (const Reference& definition : definitionsOf(before)) {
        const std::optional<Change> change = changeOf(before, after, definition);
        const LibraryLink* lender = change ? lenderOf(before, definition) : nullptr;
        if (!change || (!before.isLibrary && !(lender && usesLibrary(after, lender->file))))
            continue;
        const QString library = lender ? realPath(toQt(lender->file.path)) : document.path();
        if (!users.contains(library)) {
            const std::optional<std::vector<User>> found = usersOf(library);
            if (!found)
                return false;
            users[library] = *found;
        }
        const QString where = describe(users[library], library, definition);
        if (!where.isEmpty() && change->removes)
            losses.append(
                tr("%1 is in %2, and is used by %3.").arg(change->what, QFileInfo(library).fileName(), where));
        else if (!where.isEmpty())
            tell(tr("%1 is now “%2” in %3, with every value kept.").arg(change->what, change->newName, where));
    }
    return losses.isEmpty() || Dialogs::confirm(window_,
                                                losses.join('\n') + "\n\n" +
                                                    tr("Remove it for all of them? Other levels keep their things and "
                                                       "values, and list them as problems."),
                                                tr("Remove"));
}

} // namespace triptych
