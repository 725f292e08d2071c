#pragma once

#include "runtime/core/result.h"
#include "runtime/gl/qt_types.h"

#include <QImage>

namespace triptych {

namespace limits {
constexpr int imageSide = 16'384;
constexpr int imagePixels = 64'000'000;
} // namespace limits

/// The picture, premultiplied. It is decoded once, and again only if its file changes. Any thread may call this.
Result<QImage> loadImage(const ImageFile& file);

/// While it lives, `loadImage` gives this picture for a file that is yet to be written.
class ImageStandIn {
public:
    ImageStandIn(std::string path, const QImage& image);
    ImageStandIn(const ImageStandIn&) = delete;
    ImageStandIn& operator=(const ImageStandIn&) = delete;
    ~ImageStandIn();

private:
    std::string path_;
};

/// Names a file that the user has chosen in the way that levels hold it.
ImageFile imageFileAt(const QString& path);

} // namespace triptych
