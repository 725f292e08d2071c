// The commands that work on stages, their formations and their waves.
#include "editor/modes/galaga/editor.h"
#include "editor/modes/galaga/formation_tools.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/level_clipboard.h"
#include "runtime/modes/galaga/edits.h"
#include "runtime/modes/galaga/presets.h"

namespace triptych::galaga {

std::vector<Action> GalagaEditor::formationActions() {
    const auto anySelected = [this] { return !selection_.empty(); };
    const auto flip = [this](int axis) {
        return [this, axis] {
            // A selection flips within its own box, and the whole formation about the middle of the field.
            const Places places = selection_.empty() ? placesOf(stage()) : selection_;
            const IRect box = boxAround(places);
            const int sum = selection_.empty() && axis == 0 ? std::max(stage().columns, box.max.x) - 1
                                                            : box.min[axis] + box.max[axis] - 1;
            const auto flipped = [&](IVec2 place) {
                place[axis] = sum - place[axis];
                return place;
            };
            Places after;
            for (const IVec2 place : selection_)
                after.insert(flipped(place));
            editStage(tr("Flip slots"), {}, [&](GalagaLevel& /*level*/, Stage& edited) {
                moveSlots(edited, [&](IVec2 place) {
                    return places.contains(place) ? std::optional(flipped(place)) : std::nullopt;
                });
            });
            select(after);
        };
    };
    const auto remove = [this] {
        if (tool().info().id == "path")
            edit(tr("Delete point"), {},
                 [&](GalagaLevel& edited) { edited.paths.edit(path_)->points.remove(pathPoint_); });
        else
            editStage(tr("Delete slots"), {}, [&](GalagaLevel& /*level*/, Stage& edited) {
                edited.slots.removeIf([&](const Slot& slot) { return selection_.contains(slot.place); });
            });
    };
    const auto toggleSymmetry = [this] {
        symmetric_ = !symmetric_;
        Q_EMIT stateChanged();
    };
    const auto selectAll = [this] {
        useTool("select");
        select(placesOf(stage()));
    };
    return {
        {"selectAll",
         Menu::Edit,
         1,
         tr("Select &All Slots"),
         tr("Select the whole formation."),
         {},
         {QKeySequence::SelectAll},
         selectAll},
        {"delete",
         Menu::Edit,
         1,
         tr("&Delete"),
         tr("Remove the selected slots, or the selected point of a path."),
         "remove",
         {Qt::Key_Delete, Qt::Key_Backspace},
         remove,
         [this, anySelected] { return tool().info().id == "path" ? pathPoint_ >= 0 : anySelected(); }},
        {"symmetry",
         Menu::View,
         1,
         tr("&Mirror Symmetry"),
         tr("Paint and erase both halves of the formation at once."),
         "mirror",
         {Qt::Key_M},
         toggleSymmetry,
         {},
         [this] { return symmetric_; }},
        {"flipX",
         Menu::Tools,
         1,
         tr("Flip Across"),
         tr("Swap left and right in the selection, or else in the whole formation."),
         "flip-horizontal",
         {Qt::Key_X},
         flip(0)},
        {"flipY",
         Menu::Tools,
         1,
         tr("Flip Down"),
         tr("Swap top and bottom in the selection, or else in the whole formation."),
         "flip-vertical",
         {Qt::Key_Y},
         flip(1)},
        {"arcadeRules",
         Menu::Level,
         9,
         tr("Use A&rcade Rules"),
         tr("Set the rules, and the scores of bees, butterflies and bosses, to those of the arcade game."),
         {},
         {},
         [this] { edit(tr("Use arcade rules"), {}, applyArcadeRules); }},
    };
}

std::vector<Action> GalagaEditor::stageActions() {
    const auto index = [this] { return level().stages.indexOf(stage_); };
    const auto hasStage = [this] { return !stage_.empty(); };
    const auto insert = [this, index](const QString& text, const GalagaLevel& source) {
        Id added;
        edit(text, {}, [&](GalagaLevel& edited) { added = insertStages(edited, index() + 1, source); });
        if (!added.empty())
            chooseStage(added);
    };
    const auto add = [this, insert] {
        GalagaLevel source;
        source.stages.append({{},
                              tr("Stage %1").arg(level().stages.size() + 1).toStdString(),
                              false,
                              stage().columns,
                              stage().diveRate,
                              stage().speed,
                              stage().fireRate});
        insert(tr("Add stage"), source);
        setPlayhead(0);
        useTool("brush");
    };
    const auto copy = [this] { copyToClipboard(extractStage(level(), stage()).clone()); };
    const auto paste = [this, insert] {
        if (const Result<LevelPtr> source = levelOnClipboard(level().mode()))
            insert(tr("Paste stage"), asGalaga(**source));
        else
            Dialogs::showError(Dialogs::mainWindow(), tr("The clipboard holds no stage."), source.error());
    };
    const auto move = [this, index](int by) {
        return [this, index, by] {
            edit(tr("Reorder stages"), {}, [&](GalagaLevel& edited) { edited.stages.move(index(), index() + by); });
        };
    };
    return {
        {"copyStage",
         Menu::Edit,
         2,
         tr("&Copy Stage"),
         tr("Copy the stage, with the enemy types and paths that it needs."),
         {},
         {QKeySequence::Copy},
         copy,
         hasStage},
        {"pasteStage",
         Menu::Edit,
         2,
         tr("&Paste Stage"),
         tr("Add the copied stage after this one."),
         {},
         {QKeySequence::Paste},
         paste},
        {"addStage", Menu::Level, 0, tr("Add &Stage"), tr("Add an empty stage after this one."), "add", {}, add},
        {"duplicateStage",
         Menu::Level,
         0,
         tr("&Duplicate Stage"),
         tr("Add a copy of this stage after it."),
         "duplicate",
         {QKeySequence("Ctrl+D")},
         [this, insert] { insert(tr("Duplicate stage"), extractStage(level(), stage())); },
         hasStage},
        {"earlierStage",
         Menu::Level,
         0,
         tr("Move Stage &Earlier"),
         tr("Play this stage one sooner."),
         "up",
         {},
         move(-1),
         [index] { return index() > 0; }},
        {"laterStage",
         Menu::Level,
         0,
         tr("Move Stage &Later"),
         tr("Play this stage one later."),
         "down",
         {},
         move(+1),
         [this, index] { return index() + 1 < level().stages.size(); }},
        {"removeStage",
         Menu::Level,
         0,
         tr("Remove Stage"),
         tr("Take this stage out of the campaign."),
         "remove",
         {},
         [this] { edit(tr("Remove stage"), {}, [&](GalagaLevel& edited) { edited.stages.remove(stage_); }); },
         hasStage},
    };
}

std::vector<Action> GalagaEditor::waveActions() {
    const auto add = [this] {
        Id added;
        editStage(tr("Add wave"), {}, [&](GalagaLevel& edited, Stage& itsStage) {
            added = addWave(edited, itsStage);
            for (const IVec2 place : selection_)
                putInWave(itsStage, place, added);
        });
        useTool("wave");
        chooseWave(added);
    };
    const auto remove = [this] {
        editStage(tr("Remove wave"), {},
                  [&](GalagaLevel& edited, Stage& itsStage) { removeWave(edited, itsStage, wave_); });
    };
    const auto stepPlayhead = [this](int ticks) { return [this, ticks] { setPlayhead(playhead_ + ticks); }; };
    return {
        {"addWave",
         Menu::Level,
         1,
         tr("Add &Wave"),
         tr("Add a wave after the last. The selected slots move to it."),
         "add",
         {},
         add,
         [this] { return !stage_.empty(); }},
        {"removeWave",
         Menu::Level,
         1,
         tr("Remove Wave"),
         tr("Remove the selected wave. Its slots join the others."),
         "remove",
         {},
         remove,
         [this] { return !wave_.empty(); }},
        {"rewind",
         Menu::Play,
         2,
         tr("Show &Formation"),
         tr("Put the playhead at the start, where the formation is shown at rest."),
         "restart",
         {Qt::Key_Home},
         [this] { setPlayhead(0); },
         [this] { return playhead_ > 0; }},
        {"playheadBack",
         Menu::Play,
         2,
         tr("Playhead &Back"),
         tr("Show the stage a tenth of a second earlier."),
         {},
         {Qt::Key_Comma},
         stepPlayhead(-6)},
        {"playheadOn",
         Menu::Play,
         2,
         tr("Playhead &On"),
         tr("Show the stage a tenth of a second later."),
         {},
         {Qt::Key_Period},
         stepPlayhead(+6)},
    };
}

} // namespace triptych::galaga
