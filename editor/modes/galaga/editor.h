#pragma once

#include "editor/ui/mode_editor.h"
#include "runtime/modes/galaga/picture/picture.h"

namespace triptych::galaga {

/// Orders the places of a formation by row, then column.
struct RowOrder {
    bool operator()(IVec2 a, IVec2 b) const { return std::pair(a.y, a.x) < std::pair(b.y, b.x); }
};
using Places = std::set<IVec2, RowOrder>;

/// What the designer has in hand for one Galaga level. Its tools and panels all work through this.
class GalagaEditor final : public ModeEditor {
    Q_OBJECT

public:
    /// Which of the things in hand the inspector shows above the stage.
    enum class Focus { Nothing, Slots, EnemyType, Path, Wave };

    explicit GalagaEditor(Document& document);

    [[nodiscard]] const GalagaLevel& level() const { return asGalaga(*document().level()); }
    template <class Change>
    void edit(const QString& text, Gesture gesture, Change change) {
        document().edit<GalagaLevel>(text, gesture, change);
    }
    /// Does nothing in a level without stages.
    void editStage(const QString& text, Gesture gesture, const std::function<void(GalagaLevel&, Stage&)>& change);

    /// An empty one in a level without stages.
    [[nodiscard]] const Stage& stage() const;
    [[nodiscard]] const Id& enemyType() const { return enemyType_; }
    [[nodiscard]] const Id& path() const { return path_; }
    /// The point of that path that is selected, or -1.
    [[nodiscard]] int pathPoint() const { return pathPoint_; }
    [[nodiscard]] const Id& wave() const { return wave_; }
    [[nodiscard]] const Places& selection() const { return selection_; }
    [[nodiscard]] Focus focus() const { return focus_; }
    [[nodiscard]] bool symmetric() const { return symmetric_; }
    /// In ticks. At 0 the formation is shown at rest.
    [[nodiscard]] int playhead() const { return playhead_; }

    void chooseStage(Id stage);
    /// These two also take up the tool that uses what was chosen.
    void chooseEnemyType(Id type);
    void choosePath(Id path, int point = -1);
    void chooseWave(Id wave);
    void select(Places places);
    void setPlayhead(int tick);

    /// The grid follows the formation at the playhead, but must hold still under a drag that changes its motion.
    void holdGrid(bool held);
    /// The place of the formation's grid at a point of the field, which may be outside the grid.
    [[nodiscard]] IVec2 placeUnder(Vec2 point) const;
    [[nodiscard]] Rect frameOf(IVec2 place) const;

    [[nodiscard]] GalagaPicture& picture() override { return picture_; }
    [[nodiscard]] QWidget* makePalette() override;
    [[nodiscard]] QWidget* makeOutline() override;
    [[nodiscard]] QString outlineTitle() const override { return tr("Stages"); }
    [[nodiscard]] QWidget* makeTimeline() override;
    [[nodiscard]] std::vector<Subject> subjects() override;
    void clearSelection() override;
    void drawSelection(DrawList& list) override;
    void sample(const Pointer& pointer) override;
    [[nodiscard]] QString describe(Vec2 point) const override;
    [[nodiscard]] std::optional<Place> placeAt(Vec2 point) const override;
    [[nodiscard]] int part() const override { return level().stages.indexOf(stage_); }
    void showPart(int part) override;
    std::optional<Vec2> reveal(const Place& place) override;
    void addImage(const QString& path) override;

private:
    void follow(const LevelPtr& before, const LevelPtr& after);
    void focusOn(Focus focus);
    void showMoment();
    [[nodiscard]] Subject slotsSubject() const;
    [[nodiscard]] Subject waveSubject() const;

    // In commands.cpp
    [[nodiscard]] std::vector<Action> formationActions();
    [[nodiscard]] std::vector<Action> stageActions();
    [[nodiscard]] std::vector<Action> waveActions();
    // In palette_commands.cpp
    [[nodiscard]] std::vector<Action> typeActions();
    [[nodiscard]] std::vector<Action> pathActions();
    void addEnemyType(EnemyType type);
    void addPath(FlightPath path);

    GalagaPicture picture_;
    Id stage_;
    Id enemyType_;
    Id path_;
    int pathPoint_ = -1;
    Id wave_;
    Places selection_;
    Focus focus_ = Focus::Nothing;
    bool symmetric_ = true;
    int playhead_ = 0;
    Formation displacement_;
    bool gridHeld_ = false;
};

} // namespace triptych::galaga
