#include "editor/ui/level_clipboard.h"

#include "runtime/gl/qt_types.h"
#include "runtime/sim/level_file.h"
#include "runtime/sim/library.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace triptych {
namespace {

/// Images are named from the root, since the level that it is pasted into may be in any folder.
std::string clipboardFolder() {
    return QDir::rootPath().toStdString();
}

class LevelData final : public QMimeData {
public:
    explicit LevelData(LevelPtr level) : level_(std::move(level)) {}

    [[nodiscard]] const LevelPtr& level() const { return level_; }
    [[nodiscard]] QStringList formats() const override { return {"text/plain"}; }

private:
    [[nodiscard]] QVariant retrieveData(const QString& format, QMetaType /*type*/) const override {
        return formats().contains(format) ? toQt(writeLevel(*standalone(*level_), clipboardFolder())) : QVariant();
    }

    LevelPtr level_;
};

} // namespace

void copyToClipboard(LevelPtr level) {
    QGuiApplication::clipboard()->setMimeData(new LevelData(std::move(level)));
}

Result<LevelPtr> levelOnClipboard(const Mode& mode) {
    const QClipboard& clipboard = *QGuiApplication::clipboard();
    if (const auto* ours = dynamic_cast<const LevelData*>(clipboard.mimeData());
        ours && &ours->level()->mode() == &mode)
        return ours->level();
    return readLevel(clipboard.text().toStdString(), clipboardFolder(), std::array{&mode});
}

} // namespace triptych
