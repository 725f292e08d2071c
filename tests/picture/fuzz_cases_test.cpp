#include "editor/document/disk.h"
#include "tests/fuzz/targets.h"
#include "tests/fuzz/wild.h"
#include "tests/picture/program.h"

namespace triptych::test {

class FuzzCases : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void whatTheFuzzersFoundStaysMended_data() {
        QTest::addColumn<QString>("reader");
        QTest::addColumn<QString>("path");
        for (const char* reader : {"level", "replay", "tiled"})
            for (const QFileInfo& file :
                 QDir(QString(TRIPTYCH_SOURCE_DIR "/tests/fuzz/cases/") + reader).entryInfoList(QDir::Files))
                QTest::newRow(qPrintable(file.fileName())) << reader << file.filePath();
    }
    /// A name says whether the file is to be refused.
    static void whatTheFuzzersFoundStaysMended() {
        QFETCH(QString, reader);
        QFETCH(QString, path);
        const auto tryIt = reader == "level" ? tryAsLevel : reader == "replay" ? tryAsReplay : tryAsTiled;
        QCOMPARE(tryIt(valueOf(readFile(path))), !QFileInfo(path).fileName().startsWith("refused-"));
    }

    static void anyValuesThatAFileMayHoldAreSavedPlayedAndDrawn_data() { addModeRows(); }
    static void anyValuesThatAFileMayHoldAreSavedPlayedAndDrawn() {
        QFETCH(QString, mode);
        const LevelPtr starter = valueOf(starterLevel(*valueOf(findMode(allModes(), mode.toStdString()))));
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Random random({seed});
            const std::shared_ptr<Level> level = starter->clone();
            for (int change = 0; change < 12; ++change)
                changeWildly(*level, random);
            QVERIFY2(tryAsLevel(writeLevel(*level, "/nowhere")), qPrintable(QString::number(seed)));
        }
    }
};

TRIPTYCH_SUITE(FuzzCases)

} // namespace triptych::test

#include "fuzz_cases_test.moc"
