#pragma once

#include "editor/modes/race/editor.h"

#include <QWidget>

namespace triptych {
class PictureList;
}

namespace triptych::race {

/// The courses that other seeds give with the level's settings and pins.
class Gallery : public QWidget {
    Q_OBJECT

public:
    explicit Gallery(RaceEditor& editor);

private:
    static constexpr int seedsShown = 200;

    /// -1 if it is not among those shown.
    [[nodiscard]] int rowOf(Seed seed) const;
    void follow();
    void refill();

    RaceEditor& editor_;
    PictureList* list_;
    QTimer* lull_;
    /// The level that the pictures are of, with the first of their seeds.
    RaceLevel shown_;
};

} // namespace triptych::race
