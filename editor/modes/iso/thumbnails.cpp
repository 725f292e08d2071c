#include "editor/modes/iso/thumbnails.h"

#include "editor/ui/theme.h"
#include "runtime/gl/images.h"
#include "runtime/modes/iso/painting.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QIconEngine>
#include <QPainter>

namespace triptych::iso {
namespace {

class TileIcon final : public QIconEngine {
public:
    explicit TileIcon(std::function<QImage()> cut) : cut_(std::move(cut)) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TileIcon(cut_); }
    void paint(QPainter* painter, const QRect& rect, QIcon::Mode /*mode*/, QIcon::State /*state*/) override {
        if (trimmed_.isNull())
            trimmed_ = cut_();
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
    std::function<QImage()> cut_;
    QImage trimmed_;
};

QImage sheetOf(const Tileset& tileset) {
    return loadImage(tileset.sheet()).value_or(QImage());
}

} // namespace

IVec2 tileCountOf(const Tileset& tileset) {
    return tileset.tileCount(fromQt(sheetOf(tileset).size()));
}

Sprite tileSprite(const TraitTable& table, const TileRef& tile) {
    const QImage image = loadImage(table.imageOf(tile.place)).value_or(QImage());
    return cutTile(image, table.sourceOf(tile.place, fromQt(image.size())), table.tileset().scale, tile);
}

QIcon tileIcon(const Tileset& tileset, IVec2 place) {
    return QIcon(new TileIcon([tileset, place] { return toImage(tileSprite(TraitTable(tileset), {{}, place})); }));
}

QIcon typeIcon(const IsoLevel& level, const ObjectType& type) {
    const Tileset* tileset = level.tilesets.find(type.tileset);
    return type.zone ? icon("zone", toQt(type.colour)) : tileset ? tileIcon(*tileset, type.place) : icon("error");
}

QIcon stampIcon(const IsoLevel& level, const Stamp& stamp) {
    const auto alone = std::make_shared<IsoLevel>();
    alone->width = stamp.size().x;
    alone->height = stamp.size().y;
    alone->look = level.look;
    alone->look.baseSteps = 0;
    alone->tilesets = level.tilesets;
    paint(*alone, groundLayer, Region(alone->cells()), {stamp}, IVec2(0), {});
    return QIcon(new TileIcon([alone] {
        IsoPicture picture(alone);
        return picture.still(std::min(1.0, 160 / picture.bounds().size().x)).value_or(QImage());
    }));
}

std::vector<Choice> tileChoices(const Tileset* tileset, std::optional<Choice> first) {
    // The inspector asks after every edit, and tells icons apart by identity.
    static std::pair<qint64, Tileset> cachedFor;
    static std::vector<Choice> tiles;
    constexpr int mostListed = 1024;
    const IVec2 count = tileset ? tileCountOf(*tileset) : IVec2(0);
    if (count.x * count.y == 0 || count.x * count.y > mostListed)
        return first ? std::vector{*first} : std::vector<Choice>();
    const std::pair key(sheetOf(*tileset).cacheKey(),
                        tileset->collection()
                            ? *tileset
                            : Tileset{{}, {}, tileset->image, tileset->tileSize, tileset->margin, tileset->spacing});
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
