#include "editor/document/document.h"

#include "editor/document/files.h"
#include "runtime/gl/qt_types.h"

#include <QFileInfo>

namespace triptych {

Gesture Gesture::begin() {
    static std::uint64_t last = 0;
    return {++last};
}

Document::Document(LevelPtr level, const QString& path) : saved_(level), path_(QFileInfo(path).canonicalFilePath()) {
    steps_.push_back({path.isEmpty() ? tr("New level") : tr("Open"), std::move(level), {}});
}

bool Document::continues(Gesture gesture) const {
    return gesture != Gesture{} && !canRedo() && steps_.back().gesture == gesture;
}

void Document::commit(Step step) {
    const LevelPtr before = level();
    if (step.level->sameAs(*before))
        return;
    if (continues(step.gesture) && step.level->sameAs(*steps_[toIndex(position_ - 1)].level)) {
        cancel(step.gesture);
        return;
    }
    if (!continues(step.gesture)) {
        displaced_.assign(steps_.begin() + position_ + 1, steps_.end());
        steps_.resize(toIndex(++position_));
        steps_.push_back(std::move(step));
    } else {
        steps_.back() = std::move(step);
    }
    Q_EMIT changed(before, LevelPtr(level()));
}

void Document::cancel(Gesture gesture) {
    if (!continues(gesture))
        return;
    const LevelPtr before = level();
    steps_.pop_back();
    --position_;
    std::ranges::move(std::exchange(displaced_, {}), std::back_inserter(steps_));
    Q_EMIT changed(before, LevelPtr(level()));
}

void Document::jumpTo(int position) {
    if (position == position_ || position < 0 || position >= countOf(steps_))
        return;
    const LevelPtr before = level();
    steps_.back().gesture = {};
    position_ = position;
    Q_EMIT changed(before, LevelPtr(level()));
}

QString Document::title() const {
    if (!path_.isEmpty())
        return QFileInfo(path_).fileName();
    return level()->name.empty() ? tr("Untitled") : toQt(level()->name).simplified();
}

Result<> Document::saveAs(const QString& path) {
    return saveLevel(*level(), path).transform([&] {
        path_ = QFileInfo(path).canonicalFilePath();
        saved_ = level();
        steps_.back().gesture = {}; // so that undo can always return to what was saved
        Q_EMIT saved();
    });
}

Result<> writeBeside(const Document& document, const QString& path, std::string_view bytes) {
    if (!document.path().isEmpty() && QFileInfo(path).canonicalFilePath() == document.path())
        return failIn(path.toStdString(), {tr("this is the level's own file")});
    return writeFile(path, bytes);
}

} // namespace triptych
