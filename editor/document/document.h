#pragma once

#include "runtime/sim/level.h"

#include <QObject>

namespace triptych {

/// Edits in a row that carry the same gesture make one undo step. The default one never joins anything.
struct Gesture {
    std::uint64_t number = 0;

    static Gesture begin();
    bool operator==(const Gesture&) const = default;
};

/// An open level and its history.
class Document : public QObject {
    Q_OBJECT

public:
    struct Step {
        QString text;
        LevelPtr level; ///< as it was after this step
        Gesture gesture;
    };

    /// Without a path the level has never been saved.
    explicit Document(LevelPtr level, const QString& path = {});

    [[nodiscard]] const LevelPtr& level() const { return steps_[toIndex(position_)].level; }

    /// The one way to change a level. An edit that changes nothing leaves no step.
    template <class ModeLevel = Level, class Change>
    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    void edit(const QString& text, Gesture gesture, Change change) {
        const LevelPtr before = level();
        const std::shared_ptr<Level> copy = before->clone();
        change(static_cast<ModeLevel&>(*copy));
        // The level may move on while the guard asks.
        if (!guard_ || (guard_(*before, *copy) && level() == before))
            commit({text, copy, gesture});
    }
    /// A step to a level that was made elsewhere, such as in its file.
    void replace(const QString& text, LevelPtr level, Gesture gesture = {}) {
        commit({text, std::move(level), gesture});
    }
    /// Is asked before each `edit`, and may turn it down.
    void setGuard(std::function<bool(const Level& before, const Level& after)> guard) { guard_ = std::move(guard); }
    /// Changes every step alike and adds none, for what is not the level's own doing: undo must not take it back.
    void rebase(const std::function<void(Level&)>& change);
    /// Takes back a gesture that is still under way, as if it had never begun.
    void cancel(Gesture gesture);

    /// The first is the level as it was opened.
    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] int position() const { return position_; }
    [[nodiscard]] bool canUndo() const { return position_ > 0; }
    [[nodiscard]] bool canRedo() const { return position_ + 1 < countOf(steps_); }
    void undo() { jumpTo(position_ - 1); }
    void redo() { jumpTo(position_ + 1); }
    void jumpTo(int position);

    /// Absolute, with links resolved.
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] QString title() const;
    /// Whether closing it would lose anything.
    [[nodiscard]] bool modified() const { return edited() || fileLost_; }
    [[nodiscard]] bool edited() const { return level() != saved_; }
    /// As it was last read or written.
    [[nodiscard]] const LevelPtr& savedLevel() const { return saved_; }
    void markSaved(LevelPtr level, const QString& path);
    /// The file is gone, or no longer holds a level.
    void setFileLost(bool lost);

Q_SIGNALS:
    void changed(const triptych::LevelPtr& before, const triptych::LevelPtr& after);
    /// The path, or whether it is modified, may have changed.
    void saved();

private:
    void commit(Step step);
    [[nodiscard]] bool continues(Gesture gesture) const;

    std::vector<Step> steps_;
    int position_ = 0;
    /// The steps that could be redone before the last one was made, in case that is cancelled.
    std::vector<Step> displaced_;
    LevelPtr saved_;
    QString path_;
    bool fileLost_ = false;
    std::function<bool(const Level&, const Level&)> guard_;
};

/// Writes something that was made from a document, but never over the document's own file.
Result<> writeBeside(const Document& document, const QString& path, std::string_view bytes);

} // namespace triptych
