// Tilesets in which each tile is an image of its own.
#include "editor/modes/iso/tileset_dialog.h"
#include "editor/modes/iso/tileset_guess.h"
#include "editor/ui/dialogs.h"
#include "runtime/gl/images.h"

#include <QDir>

namespace triptych::iso {
namespace {

constexpr int collectionColumns = 4;

/// The images stand at the bottom of the frame, so when that grows the anchor keeps its way from there.
void growFrame(Tileset& tileset, IVec2 imageSize) {
    const IVec2 size = glm::min(glm::max(tileset.tileSize, imageSize), largestTile);
    tileset.anchor += IVec2(size.x / 2 - tileset.tileSize.x / 2, size.y - tileset.tileSize.y);
    tileset.tileSize = size;
}

} // namespace

std::optional<TileRef> addToCollection(Document& document, const Id& collection, const QStringList& paths) {
    std::vector<std::pair<ImageFile, QImage>> images;
    for (const QString& path : paths) {
        const Result<QImage> image = loadImage(imageFileAt(path));
        if (!image) {
            Dialogs::showError(Dialogs::mainWindow(), TilesetDialog::tr("The images could not be added."),
                               image.error());
            return std::nullopt;
        }
        images.emplace_back(imageFileAt(path), *image);
    }
    if (images.empty())
        return std::nullopt;
    std::optional<TileRef> first;
    document.edit<IsoLevel>(TilesetDialog::tr("Add images"), {}, [&](IsoLevel& level) {
        Tileset* tileset = collection.empty() ? nullptr : level.tilesets.edit(collection);
        if (!tileset) {
            // The lowest image is the likeliest to be a plain piece of ground.
            tileset = &level.tilesets.append(guessTile(
                std::ranges::min_element(images, {}, [](const auto& one) { return one.second.height(); })->second));
            tileset->id = Id::fresh();
            tileset->name = QFileInfo(paths.front()).dir().dirName().toStdString();
        }
        int next = 0;
        for (const TileTraits& traits : tileset->tiles)
            next = std::max(next, traits.place.y * collectionColumns + traits.place.x + 1);
        for (const auto& [file, image] : images) {
            const IVec2 place(next % collectionColumns, next / collectionColumns);
            ++next;
            tileset->tiles.append({.place = place, .image = file});
            growFrame(*tileset, fromQt(image.size()));
            first = first.value_or(TileRef{tileset->id, place});
        }
    });
    return first;
}

} // namespace triptych::iso
