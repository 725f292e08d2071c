#include "editor/modes/iso/thumbnails.h"

#include "runtime/gl/images.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QIconEngine>
#include <QPainter>

namespace triptych::iso {
namespace {

class TileIcon final : public QIconEngine {
public:
    TileIcon(QImage sheet, IRect source) : sheet_(std::move(sheet)), source_(source) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TileIcon(sheet_, source_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (trimmed_.isNull())
            trimmed_ = toImage(cutTile(sheet_, source_, IVec2(0)));
        if (trimmed_.isNull())
            return;
        const double ratio = painter->device()->devicePixelRatioF();
        const double fit =
            ratio * std::min(1.0 * rect.width() / trimmed_.width(), 1.0 * rect.height() / trimmed_.height());
        // Small art grows only by whole pixels.
        const QImage scaled = fit < 1
                                  ? trimmed_.scaled(rect.size() * ratio, Qt::KeepAspectRatio, Qt::SmoothTransformation)
                                  : trimmed_.scaled(trimmed_.size() * floorToInt(fit));
        const QSizeF size = QSizeF(scaled.size()) / ratio;
        painter->drawImage(
            QRectF(rect.topLeft() + QPointF(rect.width() - size.width(), rect.height() - size.height()).toPoint() / 2,
                   size),
            scaled);
    }
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    QImage sheet_;
    IRect source_;
    QImage trimmed_;
};

QImage sheetOf(const Tileset& tileset) {
    return loadImage(tileset.image).value_or(QImage());
}

} // namespace

IVec2 tileCountOf(const Tileset& tileset) {
    return tileset.tileCount(fromQt(sheetOf(tileset).size()));
}

QImage tilePicture(const Tileset& tileset, const TileRef& tile) {
    const QImage sheet = sheetOf(tileset);
    const QRect source = toQt(tileset.tileRect(tile.place));
    return sheet.rect().contains(source) ? sheet.copy(source).mirrored(tile.flipX, tile.flipY) : QImage();
}

QIcon tileIcon(const Tileset& tileset, IVec2 place) {
    return QIcon(new TileIcon(sheetOf(tileset), tileset.tileRect(place)));
}

std::vector<Choice> tileChoices(const Tileset* tileset, std::optional<Choice> first) {
    // The inspector asks after every edit, and tells icons apart by identity.
    static std::tuple<qint64, IRect, int> cachedFor;
    static std::vector<Choice> tiles;
    constexpr int mostListed = 1024;
    const IVec2 count = tileset ? tileCountOf(*tileset) : IVec2(0);
    if (count.x * count.y == 0 || count.x * count.y > mostListed)
        return first ? std::vector{*first} : std::vector<Choice>();
    const std::tuple key(sheetOf(*tileset).cacheKey(), tileset->tileRect(IVec2(0)), tileset->spacing);
    if (std::exchange(cachedFor, key) != key) {
        tiles.clear();
        IRect{IVec2(0), count}.forEach([&](IVec2 place) {
            tiles.push_back({place, toQt(tr("Tile %1, %2").arg(place.x).arg(place.y)), tileIcon(*tileset, place)});
        });
    }
    std::vector<Choice> choices = tiles;
    if (first)
        choices.insert(choices.begin(), *first);
    return choices;
}

} // namespace triptych::iso
