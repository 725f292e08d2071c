#include "editor/modes/galaga/path_tool.h"

#include "editor/ui/path_tool.h"

namespace triptych::galaga {
namespace {

class FlightPathTool final : public PathTool {
public:
    explicit FlightPathTool(GalagaEditor& editor)
        : PathTool(
              {"path", GalagaEditor::tr("Path"), Qt::Key_A,
               GalagaEditor::tr("Drag points and handles. Click the curve to insert a point, or elsewhere to extend "
                                "it. Shift moves it all.")},
              typeOf<FlightPath>().field("points")->maxItems),
          editor_(editor) {}

private:
    [[nodiscard]] std::optional<List<PathPoint>> points() const override {
        const FlightPath* path = editor_.level().paths.find(editor_.path());
        return path ? std::optional(path->points) : std::nullopt;
    }
    void setPoints(const QString& text, Gesture gesture, const List<PathPoint>& points) override {
        editor_.edit(text, gesture, [&](GalagaLevel& level) { level.paths.edit(editor_.path())->points = points; });
    }
    /// On whole pixels, and within what a level can hold.
    [[nodiscard]] Vec2 tidy(Vec2 point) const override {
        const double limit = typeOf<PathPoint>().field("at")->maximum;
        return glm::clamp(glm::round(point), -limit, limit);
    }
    void hold(int index) override { editor_.choosePath(editor_.path(), index); }

    GalagaEditor& editor_;
};

} // namespace

std::unique_ptr<Tool> makePathTool(GalagaEditor& editor) {
    return std::make_unique<FlightPathTool>(editor);
}

} // namespace triptych::galaga
