#include "runtime/sim/level.h"

#include <map>
#include <mutex>

namespace triptych {

Fields fields(Type<LibraryLink> /*type*/) {
    return {field("file", &LibraryLink::file, tr("File")).identity().help(tr("The library's file.")),
            field("lent", &LibraryLink::lent, {}).transient(), field("failure", &LibraryLink::failure, {}).transient()};
}

Fields fields(Type<ExportTarget> /*type*/) {
    return {
        field("to", &ExportTarget::to, tr("To")).identity().help(tr("The folder or file that is written.")),
        field("format", &ExportTarget::format, tr("Format"))
            .sparse()
            .help(tr("tmx or tmj for Tiled. Without it, a game's folder.")),
        field("compression", &ExportTarget::compression, tr("Compression"))
            .sparse()
            .help(tr("zlib, gzip or zstd, for Tiled.")),
        field("onSave", &ExportTarget::onSave, tr("On each save"))
            .help(tr("The editor exports again after each save, once the designer has allowed that place on their "
                     "computer.")),
    };
}

const TypeInfo& Level::storedType() const {
    static std::mutex mutex;
    static std::map<const TypeInfo*, TypeInfo> libraryTypes;
    if (!isLibrary)
        return type();
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = libraryTypes.try_emplace(&type());
    if (isNew) {
        entry->second = type();
        std::erase_if(entry->second.fields, [](const Field& field) {
            return !field.holdsDefinitions && field.key != "name" && field.key != "conflicts";
        });
    }
    return entry->second;
}

} // namespace triptych
