// The commands of a race.
#include "editor/modes/race/editor.h"
#include "runtime/modes/race/edits.h"
#include "runtime/modes/race/picture/quality.h"

namespace triptych::race {

std::vector<Action> RaceEditor::courseActions() {
    const auto onSelection = [this](const QString& text, void (*change)(RaceLevel&, const Id&)) {
        return [this, text, change] {
            if (mayPin(selection_))
                edit(text, {}, [&](RaceLevel& edited) { change(edited, selection_); });
        };
    };
    const auto roll = [this] {
        // Short enough to read out or write down.
        constexpr std::uint64_t choices = 999'999;
        setSeed({(level().seed.value + 1 + Seed::fresh().value % (choices - 1)) % choices});
    };
    const auto revertAll = [this] {
        edit(tr("Revert all hand edits"), {}, [](RaceLevel& edited) {
            edited.gateEdits = {};
            edited.islandEdits = {};
        });
    };
    return {
        {"delete",
         Menu::Edit,
         1,
         tr("&Delete"),
         tr("Remove the selected gate or island. A course keeps at least three gates."),
         "remove",
         {Qt::Key_Delete, Qt::Key_Backspace},
         onSelection(tr("Remove"), removeThing),
         [this] { return island(selection_) || (gate(selection_) && course().gates.size() > 3); }},
        {"roll",
         Menu::Level,
         0,
         tr("&Roll the Seed"),
         tr("Try a random seed. What is pinned stays."),
         "dice",
         {Qt::Key_D},
         roll},
        {"pin",
         Menu::Level,
         1,
         tr("&Pin"),
         tr("Keep the selected gate or island as it is when the seed or the settings change."),
         "pin",
         {Qt::Key_K},
         onSelection(tr("Pin"), pinThing),
         [this] { return placeOf(selection_) && !isPinned(selection_); }},
        {"revert",
         Menu::Level,
         1,
         tr("Re&vert"),
         tr("Take back the hand edit of the selected gate or island."),
         "reset",
         {QKeySequence("Shift+K")},
         onSelection(tr("Revert hand edit"), revertThing),
         [this] { return isPinned(selection_); }},
        {"revertAll",
         Menu::Level,
         1,
         tr("Revert &All Hand Edits"),
         tr("Go back to the course that the seed gives."),
         "remove",
         {},
         revertAll,
         [this] { return !level().gateEdits.empty() || !level().islandEdits.empty(); }},
    };
}

std::vector<Action> RaceEditor::viewActions() {
    const auto toggleOrbit = [this] {
        lastOrbit_ = orbit().value_or(lastOrbit_);
        setOrbit(orbit() ? std::nullopt : std::optional(lastOrbit_));
        keepAboveWater();
    };
    const auto toggleLine = [this] {
        lineShown_ = !lineShown_;
        Q_EMIT overlayChanged();
    };
    std::vector<Action> all{
        {"orbit",
         Menu::View,
         2,
         tr("&3D View"),
         tr("Switch between the chart and the sea. Drag the water, or press Shift and an arrow, to orbit."),
         "orbit",
         {Qt::Key_3},
         toggleOrbit,
         {},
         [this] { return orbit().has_value(); }},
        {"racingLine",
         Menu::View,
         2,
         tr("&Racing Line"),
         tr("Show the lap that an AI boat drives, coloured by its speed."),
         "route",
         {Qt::Key_L},
         toggleLine,
         {},
         [this] { return lineShown_; }},
    };
    const auto addQuality = [&](const char* id, Quality quality, const QString& text, const QString& tip) {
        const auto choose = [this, quality] {
            chooseQuality(quality);
            Q_EMIT overlayChanged();
        };
        all.push_back(
            {id, Menu::View, 3, text, tip, {}, {}, choose, {}, [quality] { return chosenQuality() == quality; }});
    };
    addQuality("quality.automatic", Quality::Automatic, tr("Automatic Sea Quality"),
               tr("High with a graphics card. Without one, a large view is drawn at a lower resolution."));
    addQuality("quality.low", Quality::Low, tr("Low Sea Quality"), tr("Draw the sea at half the resolution."));
    addQuality("quality.medium", Quality::Medium, tr("Medium Sea Quality"), tr("Draw the sea at full resolution."));
    addQuality("quality.high", Quality::High, tr("High Sea Quality"),
               tr("Draw finer waves and, with a graphics card, smooth edges."));
    return all;
}

} // namespace triptych::race
