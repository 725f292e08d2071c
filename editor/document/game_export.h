#pragma once

#include "editor/document/exchange.h"

#include <QImage>

namespace triptych {

/// Takes the files of an export, and says by what path the level and its data name each.
class ExportFolder {
public:
    virtual ~ExportFolder() = default;
    virtual std::string addImage(const ImageFile& file) = 0;
    /// For what is made from this level alone. `name` has its suffix.
    virtual std::string addOwn(const QString& name, std::string bytes) = 0;
};

/// What a mode works out for other engines, so that they need none of its rules. It may also spell out in the level
/// what that leaves to built-in defaults.
using Baker = Node::Object (*)(Level& level, ExportFolder& folder);

std::string encodePng(const QImage& image);

/// Writes NAME.json, NAME.data.json, and the art and sounds, to a folder that other levels' exports may share. It
/// replaces only files that an export has written and nobody has changed.
Result<Report> exportForGame(const Level& level, const QString& levelPath, const QString& folder, Baker bake);

} // namespace triptych
