#pragma once

#include "editor/modes/race/editor.h"
#include "runtime/sim/seed_search.h"

#include <QWidget>

namespace triptych {
class PictureList;
class SeedFinder;
} // namespace triptych

namespace triptych::race {

/// The courses that other seeds give with the level's settings and pins: the next ones, or those that were searched
/// for.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(RaceEditor& editor);

private:
    static constexpr int seedsShown = 200;

    /// -1 if it is not among those shown.
    [[nodiscard]] int rowOf(Seed seed) const;
    [[nodiscard]] bool searching() const;
    void showFinder(bool shown);
    void follow();
    void refill();

    RaceEditor& editor_;
    PictureList* list_;
    SeedFinder* finder_ = nullptr;
    QTimer* lull_;
    std::vector<FoundSeed> seeds_;
    /// The level that the pictures are of.
    RaceLevel shown_;
};

} // namespace triptych::race
