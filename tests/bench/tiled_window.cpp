#include "tests/bench/tiled_window.h"

#include "editor/document/disk.h"
#include "tests/bench/bench.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace triptych::bench {

std::vector<double> tiledFrames(const QString& map, const std::vector<TiledView>& views) {
    const QTemporaryDir home;
    QJsonArray wanted;
    for (const TiledView& view : views)
        wanted.append(QJsonObject{{"zoom", view.zoom}, {"pan", view.pan}, {"frames", view.frames}});
    const QJsonDocument job(QJsonObject{{"map", map}, {"out", home.filePath("figures")}, {"views", wanted}});
    QDir(home.path()).mkpath("tiled/extensions");
    required(writeFile(home.filePath("tiled/extensions/frames.js"),
                       "var job = " + job.toJson().toStdString() + ";\n" + required(readFile(":/tiled_frames.js"))));
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
        environment.insert(folder, home.path());
    // Or it would ask its makers for news and updates.
    QDir(home.path()).mkpath("mapeditor.org");
    required(
        writeFile(home.filePath("mapeditor.org/tiled.conf"), "[Install]\nCheckForUpdates=false\nDisplayNews=false\n"));
    QProcess tiled;
    tiled.setProcessEnvironment(environment);
    tiled.start("tiled", {"--new-instance"});
    tiled.waitForFinished(180'000);
    std::vector<double> figures;
    for (const QString& figure : QString::fromStdString(required(readFile(home.filePath("figures")))).split(' '))
        figures.push_back(figure.toDouble());
    return figures;
}

double tiledFirstFrame(const QString& map) {
    const auto start = static_cast<double>(QDateTime::currentMSecsSinceEpoch());
    return tiledFrames(map, {})[0] - start;
}

} // namespace triptych::bench
