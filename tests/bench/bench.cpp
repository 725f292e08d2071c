#include "tests/bench/bench.h"

#include "runtime/sim/playtest.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <iostream>

namespace triptych::bench {
namespace {

/// Three digits or so, and never an exponent.
QString figure(double value) {
    const int decimals = value > 0 ? std::max(0, 2 - floorToInt(std::log10(value))) : 0;
    return QLocale(QLocale::English).toString(value, 'f', decimals);
}

} // namespace

Trial timed(std::function<void()> work) {
    return [work = std::move(work)] {
        QElapsedTimer timer;
        timer.start();
        work();
        return static_cast<double>(timer.nsecsElapsed()) / 1e6;
    };
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void row(const QString& work, double ours, const QString& against, double theirs, const QString& unit) {
    const QStringList cells{work, figure(ours) + ' ' + unit, against, figure(theirs) + ' ' + unit,
                            figure(ours / theirs)};
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

void compare(const QString& work, const Trial& ours, const QString& against, const Trial& theirs, int rounds) {
    std::vector<double> ourCosts;
    std::vector<double> theirCosts;
    for (int round = 0; round < rounds; ++round) {
        ourCosts.push_back(ours());
        theirCosts.push_back(theirs());
    }
    row(work, median(ourCosts), against, median(theirCosts));
}

void compareBotWithRealTime(const QString& work, const LevelPtr& level) {
    int ticks = 0;
    compare(
        work, timed([&] { ticks = BotRun(level, Seed{}).finish().ticks; }), "real time",
        [&] { return 1000 * ticks * tickSeconds; }, 5);
}

QString scratchFile(const QString& name) {
    static const QTemporaryDir folder;
    return folder.filePath(name);
}

} // namespace triptych::bench
