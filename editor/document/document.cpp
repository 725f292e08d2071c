#include "editor/document/document.h"

#include "editor/document/files.h"
#include "runtime/gl/qt_types.h"

#include <QFileInfo>

namespace triptych {

Gesture Gesture::begin() {
    static std::uint64_t last = 0;
    return {++last};
}

Document::Document(LevelPtr level, const QString& path) : saved_(level), path_(realPath(path)) {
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

void Document::rebase(const std::function<void(Level&)>& change) {
    const LevelPtr before = level();
    std::map<LevelPtr, LevelPtr> results;
    const auto follow = [&](LevelPtr& version) {
        LevelPtr& result = results[version];
        if (!result) {
            const std::shared_ptr<Level> copy = version->clone();
            change(*copy);
            result = copy->sameAs(*version) ? version : copy;
        }
        version = result;
    };
    follow(saved_);
    for (std::vector<Step>* steps : {&steps_, &displaced_})
        for (Step& step : *steps)
            follow(step.level);
    if (level() != before)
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

void Document::markSaved(LevelPtr level, const QString& path) {
    path_ = realPath(path);
    saved_ = std::move(level);
    fileLost_ = false;
    steps_.back().gesture = {}; // so that undo can always return to what was saved
    Q_EMIT saved();
}

void Document::setFileLost(bool lost) {
    fileLost_ = lost;
    Q_EMIT saved();
}

Result<> writeBeside(const Document& document, const QString& path, std::string_view bytes) {
    if (!document.path().isEmpty() && QFileInfo(path).canonicalFilePath() == document.path())
        return failIn(path.toStdString(), {tr("this is the level's own file")});
    return writeFile(path, bytes);
}

} // namespace triptych
