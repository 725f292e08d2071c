#pragma once

#include "editor/ui/actions.h"
#include "runtime/modes/iso/picture/picture.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace triptych::iso {

class IsoEditor;

/// The ways of seeing more than the game shows: the grid, the cut, tints, the peephole, and where the player can get.
class ViewAids : public QObject {
    Q_OBJECT

public:
    explicit ViewAids(IsoEditor& editor);
    ~ViewAids() override;

    [[nodiscard]] std::vector<Action> commands();
    /// Call when the level or the current layer has changed.
    void follow();
    void drawUnder(DrawList& list);
    void drawOver(DrawList& list) const;

    /// The height above which all is cut away, while that is so.
    [[nodiscard]] std::optional<int> cut() const { return cutting_ ? std::optional(cut_) : std::nullopt; }
    void cutAt(int height);
    /// False while the reach that is shown is that of an earlier version.
    [[nodiscard]] bool reachIsCurrent() const;

private:
    void showSight();
    void findReach();
    void changeAids(const std::function<void(IsoPicture::Aids&)>& change);

    IsoEditor& editor_;
    bool cutting_ = false;
    int cut_ = -1;
    bool peeking_ = false;
    bool reachWanted_ = false;
    bool animating_ = true;
    LevelPtr reachOf_;
    QFutureWatcher<std::shared_ptr<const Reach>> reaching_;
    Cancellation cancellation_;
    bool searching_ = false;
    QTimer nextFrame_;
    QElapsedTimer clock_;
};

} // namespace triptych::iso
