#pragma once

#include "editor/ui/window/main_window.h"

namespace triptych::bench {

/// The editor's own window on one level, which it opens from a file.
class Window {
public:
    explicit Window(const Level& level);

    /// Runs the work and all that it leads to at once, up to and including the next frame. Gives the longest time for
    /// which the window could not have answered.
    double longestStall(const std::function<void()>& work);
    /// Until the checks have ended and all of the level is drawn.
    void settle();
    void stroke(QPoint from, QPoint to);
    [[nodiscard]] QList<QAction*> actions() const;
    void run(const QString& actionId) const;
    [[nodiscard]] LevelTab& tab() const { return *window.currentTab(); }

    MainWindow window;
    double opening = 0;
};

/// For a fresh process: opens the editor on a file, and prints the time at which all of the level had been shown.
constexpr const char* firstFrameOption = "--first-frame";
int showFirstFrame(const QString& path);

} // namespace triptych::bench
