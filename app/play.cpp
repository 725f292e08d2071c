#include "app/command.h"
#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "runtime/gl/canvas.h"
#include "runtime/gl/play_session.h"

#include <QApplication>
#include <QKeyEvent>

namespace triptych::app {
namespace {

class GameWindow final : public Canvas {
public:
    explicit GameWindow(const LevelPtr& level)
        : picture_(modeOf(allEditorModes(), *level).picture(level)),
          session_(std::make_shared<Run>(level, PlayOptions{Seed::fresh()}), *picture_, speaker_, triptych::tr("Quit"),
                   [](const LinkedFile& file) { return destinationOf(allEditorModes(), levelAt(toQt(file.path))); }) {
        setWindowTitle(toQt(level->name));
        setFocusPolicy(Qt::StrongFocus);
        resize(1152, 648);
    }

private:
    bool compose(DrawList& list) override { return session_.frame(list); }
    bool event(QEvent* event) override {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            return close();
        const bool wasMoving = session_.moving();
        if (!session_.handle(*event))
            return Canvas::event(event);
        if (!wasMoving)
            update();
        return true;
    }

    Speaker speaker_;
    std::unique_ptr<Picture> picture_;
    PlaySession session_;
};

Result<Exit> play(const Arguments& arguments) {
    return levelAt(arguments.operand(0)).transform([](const LevelPtr& level) {
        GameWindow window(level);
        window.show();
        QApplication::exec();
        return Exit::Fine;
    });
}

} // namespace

Command playCommand() {
    return {"play", "LEVEL", tr("Play a level, without the editor."), 1, 1, {}, play, true};
}

} // namespace triptych::app
