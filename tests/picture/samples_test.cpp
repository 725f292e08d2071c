#include "editor/document/files.h"
#include "editor/document/samples.h"
#include "runtime/gl/qt_types.h"
#include "runtime/sim/playtest.h"
#include "tests/runtime/helpers.h"

namespace triptych::test {

class SamplesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isCanonicalAndCanBeWon_data() {
        QTest::addColumn<QString>("path");
        for (const Mode* mode : allModes())
            for (const QString& path : samplesOf(*mode))
                QTest::newRow(qPrintable(path)) << path;
    }
    void isCanonicalAndCanBeWon() {
        QFETCH(QString, path);
        const LevelPtr level = valueOf(loadLevel(path));
        QVERIFY(writeLevel(*level, folderOf(path)) == valueOf(readFile(path)));
        QCOMPARE(toQt(listed(checkLevelAndFiles(*level).problems)), "");
        bool won = false;
        for (std::uint64_t seed = 1; seed <= 20 && !won; ++seed)
            won = BotRun(level, Seed{seed}).finish().outcome == Ending::Won;
        QVERIFY(won);
    }
};

TRIPTYCH_SUITE(SamplesTest)

} // namespace triptych::test

#include "samples_test.moc"
