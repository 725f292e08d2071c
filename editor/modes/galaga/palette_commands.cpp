// The commands that add and remove enemy types and paths.
#include "editor/modes/galaga/editor.h"
#include "runtime/modes/galaga/edits.h"
#include "runtime/modes/galaga/presets.h"

namespace triptych::galaga {

void GalagaEditor::addEnemyType(EnemyType type) {
    type.id = Id::fresh();
    for (const FlightPath& path : level().paths)
        if (type.divePaths.empty() && path.use == PathUse::Dive)
            type.divePaths.append(path.id);
    edit(tr("Add enemy type"), {}, [&](GalagaLevel& edited) { edited.enemyTypes.append(type); });
    chooseEnemyType(type.id);
}

std::vector<Action> GalagaEditor::typeActions() {
    const auto hasType = [this] { return !enemyType_.empty(); };
    const auto add = [this] {
        constexpr std::array colours{0xffb040U, 0xc77dffU, 0x4fe3e3U, 0xff8ad8U, 0xb8f050U};
        const std::vector<Option>& shapes = typeOf<Shape>().options;
        const std::size_t count = toIndex(level().enemyTypes.size());
        addEnemyType({{},
                      shapes[count % shapes.size()].label.str(),
                      static_cast<Shape>(count % shapes.size()),
                      Colour::rgb(colours[count % colours.size()])});
    };
    const auto duplicate = [this] {
        EnemyType copy = *level().enemyTypes.find(enemyType_);
        copy.name = tr("%1 copy").arg(toQt(copy.name)).toStdString();
        addEnemyType(copy);
    };
    return {
        {"addEnemyType",
         Menu::Level,
         2,
         tr("Add Enemy &Type"),
         tr("Add a kind of enemy. Dropping a PNG on the window does this too."),
         "add",
         {},
         add},
        {"duplicateEnemyType",
         Menu::Level,
         2,
         tr("Duplicate Enemy Type"),
         tr("Add a copy of the selected enemy type."),
         "duplicate",
         {},
         duplicate,
         hasType},
        {"removeEnemyType",
         Menu::Level,
         2,
         tr("Remove Enemy Type"),
         tr("Remove the selected enemy type, with its slots in all stages."),
         "remove",
         {},
         [this] {
             edit(tr("Remove enemy type"), {}, [&](GalagaLevel& edited) { removeEnemyType(edited, enemyType_); });
         },
         hasType},
    };
}

void GalagaEditor::addPath(FlightPath path) {
    path.id = Id::fresh();
    // With a wave selected, a new entry is meant for that wave.
    const bool forWave = focus_ == Focus::Wave && path.use == PathUse::Entry;
    edit(tr("Add path"), {}, [&](GalagaLevel& edited) {
        edited.paths.append(path);
        if (Wave* wave = forWave && !wave_.empty() ? edited.stages.edit(stage_)->waves.edit(wave_) : nullptr)
            wave->path = path.id;
    });
    choosePath(path.id);
}

std::vector<Action> GalagaEditor::pathActions() {
    const auto hasPath = [this] { return !path_.empty(); };
    const auto mirror = [this] {
        FlightPath copy = *level().paths.find(path_);
        copy.name = tr("%1 mirrored").arg(toQt(copy.name)).toStdString();
        copy.points.editEach([&](PathPoint& point) {
            point.at.x = std::min(level().fieldSize.x - point.at.x, 4096.0);
            point.handle.x = -point.handle.x;
        });
        addPath(copy);
    };
    std::vector<Action> all{
        {"drawPath",
         Menu::Level,
         3,
         tr("Draw New &Path"),
         tr("Start a path, then click on the field for each point. The selected wave takes it."),
         "add",
         {},
         [this] { addPath({{}, tr("Path %1").arg(level().paths.size() + 1).toStdString()}); }},
    };
    for (int index = 0; const Option& preset : typeOf<PathPreset>().options)
        all.push_back({"preset." + toQt(preset.key),
                       Menu::Level,
                       3,
                       tr("Add Path: %1").arg(toQt(preset.label)),
                       tr("Add a ready-made path, to use as it is or to reshape."),
                       {},
                       {},
                       [this, which = static_cast<PathPreset>(index++)] { addPath(presetPath(level(), which)); }});
    all.push_back({"mirrorPath",
                   Menu::Level,
                   3,
                   tr("Add Mirrored Copy of Path"),
                   tr("Add a copy of the selected path with left and right swapped."),
                   "flip-horizontal",
                   {},
                   mirror,
                   hasPath});
    all.push_back({"removePath",
                   Menu::Level,
                   3,
                   tr("Remove Path"),
                   tr("Remove the selected path. Waves that fly it take another."),
                   "remove",
                   {},
                   [this] { edit(tr("Remove path"), {}, [&](GalagaLevel& edited) { removePath(edited, path_); }); },
                   hasPath});
    return all;
}

} // namespace triptych::galaga
