#include "app/command.h"
#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "runtime/sim/playtest.h"

#include <QFileInfo>

namespace triptych::app {
namespace {

Result<> writePng(const QImage& image, const QString& path) {
    const std::string bytes = encodePng(image);
    if (bytes.empty())
        return failIn(path.toStdString(), {tr("there is not enough memory for the picture; try a smaller --scale")});
    return writeFile(path, bytes);
}

Result<Exit> render(const Arguments& arguments) {
    const QString out = arguments.operand(1);
    if (!out.endsWith(".png", Qt::CaseInsensitive))
        return failIn(out.toStdString(), {tr("the name of the output must end in .png")});
    const Result<double> scale = arguments.number("scale", 0.0005, 16);
    const Result<int> tick = arguments.wholeNumber("tick", 0, Recording::longestTicks);
    if (!scale || !tick)
        return fail(scale ? tick.error() : scale.error());
    const Result<LevelPtr> level = levelAt(arguments.operand(0));
    if (!level)
        return fail(level.error());
    const Findings findings = checkLevelAndFiles(**level);
    for (const QString& art : findings.imageFiles)
        if (QFileInfo(art) == QFileInfo(out))
            return failIn(out.toStdString(),
                          {tr("the picture would overwrite this file, which is the level's own art")});

    std::optional<BotRun> run;
    if (arguments.has("tick"))
        run.emplace(*level, Seed{}).playTo(*tick);
    const Result<QImage> image =
        modeOf(allEditorModes(), **level).picture(*level)->still(*scale, run ? &run->game() : nullptr);
    if (!image)
        return failIn(arguments.operand(0).toStdString(), image.error());
    return writePng(*image, out).transform([&] { return reportErrors(findings.problems, arguments.operand(0)); });
}

} // namespace

Command renderCommand() {
    return {"render",
            "LEVEL OUT.png",
            tr("Draw a whole level."),
            2,
            2,
            {option("scale", tr("1 is full size, which is the default."), "S", "1"),
             option("tick", tr("Show the game after a bot has played N ticks, 60 a second."), "N", "0")},
            render};
}

} // namespace triptych::app
