#include "runtime/gl/images.h"

#include <QCache>
#include <QDateTime>
#include <QDir>
#include <QImageReader>

#include <mutex>

namespace triptych {
namespace {

constexpr int cachedMegabytes = 512;

/// The thread's own, so that no other mistakes one for the file.
std::map<std::string, QImage>& standIns() {
    thread_local std::map<std::string, QImage> images;
    return images;
}

void clearKey(QImage& image, std::optional<Colour> key) {
    if (!key)
        return;
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    std::replace(pixels, pixels + image.sizeInBytes() / 4, toQt(*key).rgb(), QRgb{0});
}

Result<QImage> decode(const QString& path, std::optional<Colour> key) {
    // Qt's own limit is lower than ours. Eight bytes a pixel is the most that a PNG has.
    QImageReader::setAllocationLimit(limits::imagePixels / 1'000'000 * 8);
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    if (std::max(size.width(), size.height()) > limits::imageSide ||
        qint64{size.width()} * size.height() > limits::imagePixels)
        return fail(tr("the image is %1 × %2 pixels; the limit is %3 a side and %4 in all")
                        .arg(size.width())
                        .arg(size.height())
                        .arg(limits::imageSide)
                        .arg(limits::imagePixels));
    QImage image = reader.read();
    if (image.isNull())
        return fail(tr("this cannot be read as an image (%1)").arg(reader.errorString().toStdString()));
    image.setDevicePixelRatio(1);
    image.convertTo(QImage::Format_ARGB32_Premultiplied);
    clearKey(image, key);
    return image;
}

} // namespace

ImageStandIn::ImageStandIn(std::string path, const QImage& image) : path_(std::move(path)) {
    standIns()[path_] = image.convertedTo(QImage::Format_ARGB32_Premultiplied);
}

ImageStandIn::~ImageStandIn() {
    standIns().erase(path_);
}

Result<QImage> loadImage(const ImageFile& file) {
    if (const auto found = standIns().find(file.path); found != standIns().end()) {
        QImage image = found->second;
        clearKey(image, file.key);
        return image;
    }
    static std::mutex mutex;
    static QCache<QString, Result<QImage>> decoded(cachedMegabytes);
    const QFileInfo info(file.builtin() ? ":/" + toQt(file.path.substr(ImageFile::builtinPrefix.size())) + ".png"
                                        : toQt(file.path));
    if (!info.isFile())
        return failIn(file.path, {tr("there is no such image file")});
    const QString key = QString("%1 %2 ").arg(info.lastModified().toMSecsSinceEpoch()).arg(info.size()) +
                        info.filePath() + toQt(file.key ? file.key->text() : "");
    const std::scoped_lock lock(mutex);
    if (const Result<QImage>* known = decoded.object(key))
        return *known;
    Result<QImage> image = decode(info.filePath(), file.key);
    if (!image)
        image.error().file = file.path;
    decoded.insert(key, new Result<QImage>(image), 1 + (image ? image->sizeInBytes() >> 20 : 0));
    return image;
}

ImageFile imageFileAt(const QString& path) {
    // Levels are known by their real folder too, so the way from one to the other never leads through a link.
    const QFileInfo info(path);
    return {QDir(info.dir().canonicalPath()).filePath(info.fileName()).toStdString()};
}

} // namespace triptych
