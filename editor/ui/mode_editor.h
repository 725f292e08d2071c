#pragma once

#include "editor/document/game_export.h"
#include "editor/ui/actions.h"
#include "editor/ui/inspector/subject.h"
#include "editor/ui/tool.h"
#include "runtime/gl/play_session.h"

class QLayout;
class QToolButton;

namespace triptych {

/// All that one mode adds to the window, for one open level.
class ModeEditor : public QObject {
    Q_OBJECT

public:
    explicit ModeEditor(Document& document) : document_(document) {}

    [[nodiscard]] Document& document() const { return document_; }
    /// It shows the document's level by the time that anyone else hears of a change.
    [[nodiscard]] virtual Picture& picture() = 0;

    [[nodiscard]] const std::vector<std::unique_ptr<Tool>>& tools() const { return tools_; }
    [[nodiscard]] Tool& tool() const { return *tool_; }
    void useTool(const QString& id);
    /// Takes up a tool that has no button, until another is chosen.
    void useOnce(std::unique_ptr<Tool> tool);
    /// Where the pointer is, while it is over the level.
    [[nodiscard]] const std::optional<Pointer>& pointer() const { return pointer_; }
    void setPointer(const std::optional<Pointer>& pointer) { pointer_ = pointer; }
    /// Set while the level is shown in 3D.
    [[nodiscard]] const std::optional<Orbit>& orbit() const { return orbit_; }
    void setOrbit(std::optional<Orbit> orbit);
    /// The mode's commands, with one to choose each tool.
    [[nodiscard]] ActionSet& actions() { return actions_; }
    /// A button for a panel, which runs one of them.
    [[nodiscard]] QToolButton* button(const QString& id) const;
    /// A column of such buttons.
    [[nodiscard]] QLayout* buttonColumn(std::initializer_list<const char*> ids) const;

    /// The panels left and right of the viewport. The caller owns them.
    [[nodiscard]] virtual QWidget* makePalette() = 0;
    [[nodiscard]] virtual QWidget* makeOutline() = 0;
    [[nodiscard]] virtual QString outlineTitle() const = 0;
    /// The panel under the viewport, if the mode's levels unfold in time.
    [[nodiscard]] virtual QWidget* makeTimeline() { return nullptr; }
    /// The panel that lists and finds things, if the mode's levels have many.
    [[nodiscard]] virtual QWidget* makeFinder() { return nullptr; }
    /// What the inspector shows under the level's own fields, if anything.
    [[nodiscard]] virtual QWidget* makeLevelFooter() { return nullptr; }
    /// What the inspector shows above the level's own fields.
    [[nodiscard]] virtual std::vector<Subject> subjects() = 0;
    virtual void clearSelection() = 0;
    virtual void drawSelection(DrawList& list) = 0;

    /// Takes up what is under the pointer, as a right click does in any tool.
    virtual void sample(const Pointer& pointer) = 0;
    /// The pointer has been dragged on from there.
    virtual void sampleOn(const Pointer& /*pointer*/) {}
    /// For the status bar.
    [[nodiscard]] virtual QString describe(Vec2 point) const = 0;
    /// Where play starts if it starts at this point.
    [[nodiscard]] virtual std::optional<Place> placeAt(Vec2 point) const = 0;
    /// Which of the level's parts is shown, as a Spot counts them.
    [[nodiscard]] virtual int part() const { return 0; }
    virtual void showPart(int /*part*/) {}
    /// Selects what is at the place, and gives the point to look at.
    virtual std::optional<Vec2> reveal(const Place& place) = 0;
    /// An image was dropped on the window.
    virtual void addImage(const QString& path) = 0;
    /// A file that the mode's exchange knows as a part of a level was opened.
    virtual void addPart(const Source& /*source*/) {}

Q_SIGNALS:
    /// The tool, the selection or another setting that is not part of the level has changed.
    void stateChanged();
    /// Only the view needs drawing again.
    void overlayChanged();
    void imagesReloaded();
    /// An import or an export has ended.
    void reported(const triptych::Report& report);
    /// Asks for the view to go to a point.
    void lookAt(triptych::Vec2 point);

protected:
    /// The first is the one in use at first.
    void addTool(std::unique_ptr<Tool> tool);

private:
    Document& document_;
    std::vector<std::unique_ptr<Tool>> tools_;
    std::unique_ptr<Tool> once_;
    Tool* tool_ = nullptr;
    std::optional<Pointer> pointer_;
    std::optional<Orbit> orbit_;
    ActionSet actions_;
};

/// A mode as the editor and the commands know it.
struct EditorMode {
    const Mode* rules = nullptr;
    Text title; ///< as in "New isometric level"
    Text summary;
    std::unique_ptr<Picture> (*picture)(LevelPtr level) = nullptr;
    std::unique_ptr<ModeEditor> (*editor)(Document& document) = nullptr;
    Baker bake = nullptr;
    const Exchange* exchange = nullptr;
};

using EditorModes = std::span<const EditorMode>;
const EditorMode& modeOf(EditorModes modes, const Level& level);
/// The level, if it could be had, ready for play to go on in.
Result<Destination> destinationOf(EditorModes modes, const Result<LevelPtr>& level);

} // namespace triptych
