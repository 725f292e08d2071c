#include "editor/ui/mode_editor.h"

#include <QBoxLayout>
#include <QToolButton>

namespace triptych {

void ModeEditor::addTool(std::unique_ptr<Tool> tool) {
    const Tool::Info& info = tool->info();
    actions_.add({{"tool." + info.id,
                   Menu::Tools,
                   0,
                   info.text,
                   info.hint,
                   info.id,
                   {info.key},
                   [this, id = info.id] { useTool(id); },
                   {},
                   [this, added = tool.get()] { return tool_ == added; }}});
    tools_.push_back(std::move(tool));
    tool_ = tools_.front().get();
}

QToolButton* ModeEditor::button(const QString& id) const {
    auto* button = new QToolButton;
    button->setDefaultAction(actions_.find(id));
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QLayout* ModeEditor::buttonColumn(std::initializer_list<const char*> ids) const {
    auto* column = new QVBoxLayout;
    for (const char* id : ids)
        column->addWidget(button(id));
    column->addStretch();
    return column;
}

void ModeEditor::useOnce(std::unique_ptr<Tool> tool) {
    tool_->abandon();
    once_ = std::move(tool);
    tool_ = once_.get();
    Q_EMIT stateChanged();
}

void ModeEditor::useTool(const QString& id) {
    if (tool_->info().id != id)
        tool_->abandon();
    for (const std::unique_ptr<Tool>& tool : tools_)
        if (tool->info().id == id)
            tool_ = tool.get();
    Q_EMIT stateChanged();
}

void ModeEditor::setOrbit(std::optional<Orbit> orbit) {
    orbit_ = orbit;
    Q_EMIT stateChanged();
}

const EditorMode& modeOf(EditorModes modes, const Level& level) {
    return *std::ranges::find(modes, &level.mode(), &EditorMode::rules);
}

Result<Destination> destinationOf(EditorModes modes, const Result<LevelPtr>& level) {
    if (level && (*level)->isLibrary)
        return fail(tr("this is a library, not a level"));
    return level.transform(
        [&](const LevelPtr& found) { return Destination{found, modeOf(modes, *found).picture(found)}; });
}

} // namespace triptych
