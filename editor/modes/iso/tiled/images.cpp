#include "editor/modes/iso/tiled/images.h"

#include "editor/document/files.h"
#include "editor/modes/iso/tiled/properties.h"
#include "editor/modes/iso/tiled/tileset_reader.h"
#include "runtime/gl/images.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDir>
#include <QPainter>

namespace triptych::iso::tiled {
namespace {

/// An image carries a digest of its own pixels, so one that somebody has painted over is no longer ours.
constexpr const char* digestKey = "Triptych export";

QString digestOf(const QImage& image) {
    const QImage plain = image.convertToFormat(QImage::Format_ARGB32);
    return QCryptographicHash::hash(QByteArrayView(plain.constBits(), plain.sizeInBytes()), QCryptographicHash::Sha1)
        .toHex();
}

bool mayReplace(const QString& path) {
    const QImage old(path);
    return !QFileInfo::exists(path) || (!old.isNull() && old.text(digestKey) == digestOf(old));
}

} // namespace

ImageWriter::ImageWriter(const QString& mapPath)
    : folder_(triptych::folderOf(mapPath)), stem_(QFileInfo(mapPath).completeBaseName()) {}

void ImageWriter::refer(Record& holder, const ImageFile& file) {
    const QImage image = loadImage({file.path}).value_or(QImage());
    if (file.builtin() && !image.isNull())
        add(holder, toQt(file.path).section('/', -1), image);
    else
        holder.text("image", file.relativeTo(folder_));
    if (!image.isNull())
        holder.number("imagewidth", image.width()).number("imageheight", image.height());
    if (file.key)
        holder.text("transparentcolor", file.key->text());
}

void ImageWriter::add(Record& holder, const QString& name, const QImage& image) {
    QString& file = saved_[name];
    for (int number = 1; file.isEmpty(); ++number) {
        const QString candidate = stem_ + '-' + name + (number > 1 ? '-' + QString::number(number) : "") + ".png";
        const QString path = QDir(toQt(folder_)).filePath(candidate);
        if (!mayReplace(path))
            continue;
        QImage marked = image.convertToFormat(QImage::Format_ARGB32);
        marked.setText(digestKey, digestOf(marked));
        QBuffer bytes;
        marked.save(&bytes, "PNG");
        files_.push_back({path, bytes.data().toStdString()});
        standIns_.emplace_back(path.toStdString(), marked);
        written_.append(file = candidate);
    }
    holder.text("image", file.toStdString()).number("imagewidth", image.width()).number("imageheight", image.height());
}

int GeneratedSheet::idOf(const std::vector<Part>& parts, const Notes& notes) {
    for (const Part& part : parts)
        covered_ = covered_.united(part.sprite->rect.moved({part.x, part.y}));
    return tiles_.try_emplace({parts, notes}, count()).first->second;
}

IRect GeneratedSheet::frame() const {
    // Of an even width, so that its middle is a whole pixel.
    return {covered_.min, covered_.max + IVec2(covered_.size().x % 2, 0)};
}

Node GeneratedSheet::write(ImageWriter& images, const char* name, Gid firstGid,
                           const std::function<IVec2(IVec2)>& pivot) const {
    const IVec2 size = frame().size();
    const Numbering numbering{std::max(1, roundToInt(std::sqrt(1.0 * count() * size.y / size.x)))};
    const IVec2 sheetSize = size * IVec2(numbering.columns, (count() + numbering.columns - 1) / numbering.columns);
    if (1.0 * sheetSize.x * sheetSize.y > limits::imagePixels || std::max(sheetSize.x, sheetSize.y) > limits::imageSide)
        throw Refusal({tr("the art that must be generated would take %1 × %2 pixels, which is too large")
                           .arg(sheetSize.x)
                           .arg(sheetSize.y)});
    QImage sheet(sheetSize.x, sheetSize.y, QImage::Format_ARGB32_Premultiplied);
    sheet.fill(0);
    std::map<int, Node> described;
    QPainter painter(&sheet);
    for (const auto& [tile, id] : tiles_) {
        for (const Part& part : tile.first) {
            const IVec2 at = numbering.placeOf(id) * size - frame().min + part.sprite->rect.min + IVec2(part.x, part.y);
            painter.drawImage(at.x, at.y, toImage(*part.sprite));
        }
        Record record;
        for (const auto& [key, value] : tile.second)
            record.append("properties", tag(key, std::visit([](const auto& held) { return nodeFrom(held); }, value)));
        if (!tile.second.empty())
            described[id] = record.number("id", id).take();
    }
    painter.end();

    const IVec2 offset = pivot(size) + frame().min;
    Record tileset;
    tileset.number("firstgid", firstGid).text("name", name).number("tilewidth", size.x).number("tileheight", size.y);
    const int rows = sheetSize.y / size.y;
    tileset.number("tilecount", rows * numbering.columns)
        .number("columns", numbering.columns)
        .number("margin", 0)
        .number("spacing", 0);
    images.add(tileset, name, sheet);
    tileset.set("tileoffset", Record().number("x", offset.x).number("y", offset.y).take())
        .append("properties", tag("generated", {true}));
    for (auto& [id, record] : described)
        tileset.append("tiles", std::move(record));
    return tileset.take();
}

} // namespace triptych::iso::tiled
