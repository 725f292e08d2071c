#include "editor/document/files.h"
#include "editor/modes/editor_modes.h"
#include "runtime/modes/iso/level.h"
#include "tests/editor/driver.h"
#include "tests/runtime/helpers.h"

#include <QDateTime>
#include <QProcess>
#include <QToolBar>

#include <iostream>

namespace triptych::test {
namespace {

constexpr int side = 512;

/// The edit of this number. The name counts them, so any level can be told from one that was never there.
void makeEdit(iso::IsoLevel& level, int number) {
    level.name = std::to_string(number);
    level.elevation.set({number * 37 % side, number * 101 % side}, static_cast<Grid::Value>(number % 200));
    if (number % 3 == 0)
        level.objects.append({Id{level.name}, {"oak"}});
}

} // namespace

/// The editor that is killed. It edits a saved level and an untitled one, and prints when it made each edit.
class Victim : public QObject {
    Q_OBJECT

private Q_SLOTS:
    static void editAndSave() {
        const QString folder = qEnvironmentVariable("TMPDIR");
        qputenv("XDG_DATA_HOME", folder.toLocal8Bit());
        MainWindow window(allEditorModes());
        window.resize(640, 400);
        window.newLevel(allEditorModes().front());
        Document& untitled = window.currentTab()->document;
        window.open(folder + "/level.json");
        window.show();
        for (int number = 1;; ++number) {
            for (Document* document : {&untitled, &window.currentTab()->document})
                document->edit<iso::IsoLevel>("Edit", {}, [&](iso::IsoLevel& level) { makeEdit(level, number); });
            std::cout << "edit " << QDateTime::currentMSecsSinceEpoch() << std::endl; // NOLINT(performance-avoid-endl)
            if (number % 7 == 0)
                window.findChild<QToolBar*>("mainBar")->actions()[2]->trigger(); // Save
            QTest::qWait(10);
        }
    }
};

[[maybe_unused]] static const bool victimIsRegistered =
    registerSuite("Victim", []() -> std::unique_ptr<QObject> { return std::make_unique<Victim>(); });

/// TRIPTYCH_KILLS says how many, and also holds them to two seconds of lost edits.
class Kills : public QObject {
    Q_OBJECT

    /// How many edits a level holds, or -1 if it is not exactly `start` after so many.
    static int editsIn(const Level& level, iso::IsoLevel start) {
        const int count = QString::fromStdString(level.name).toInt();
        for (int number = 1; number <= count; ++number)
            makeEdit(start, number);
        return writeLevel(start, {}) == writeLevel(level, {}) ? count : -1;
    }

private Q_SLOTS:
    static void noFileIsDamagedAndAllButTheLastMomentComesBack() {
        const int asked = qEnvironmentVariableIntValue("TRIPTYCH_KILLS");
        const Mode& mode = *allEditorModes().front().rules;
        const iso::IsoLevel saved = iso::asIso(*valueOf(starterLevel(mode, {"width=512", "height=512"})));
        const iso::IsoLevel untitled = iso::asIso(*valueOf(starterLevel(mode)));
        Random random({1});
        qint64 worstLoss = 0;
        int recovered = 0;
        for (int kill = 0; kill < (asked > 0 ? asked : 6); ++kill) {
            const QTemporaryDir folder;
            QVERIFY(saveLevel(saved, folder.filePath("level.json")));
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("TMPDIR", folder.path());
            QProcess victim;
            victim.setProcessEnvironment(environment);
            victim.start(QCoreApplication::applicationFilePath(), {"Victim"});
            QVERIFY(waitUntil([&] { return victim.peek(4096).contains("edit "); }));
            QTest::qWait(random.below(random.chance(0.2) ? 4000 : 1200));
            QCOMPARE(victim.state(), QProcess::Running);
            victim.kill();
            const qint64 end = QDateTime::currentMSecsSinceEpoch();
            QVERIFY(victim.waitForFinished());
            QList<qint64> times;
            for (const QByteArray& line : victim.readAll().split('\n'))
                if (line.startsWith("edit "))
                    times.append(line.mid(5).toLongLong());

            int ofSaved = editsIn(*valueOf(loadLevel(folder.filePath("level.json"))), saved);
            int ofUntitled = 0;
            QVERIFY(ofSaved >= 0);
            const QByteArray ownData = qgetenv("XDG_DATA_HOME");
            qputenv("XDG_DATA_HOME", folder.path().toLocal8Bit());
            const std::vector<JournalFile> journals = abandonedJournals();
            qputenv("XDG_DATA_HOME", ownData);
            for (const JournalFile& journal : journals) {
                const UnsavedWork work = valueOf(journal.read());
                const int edits = editsIn(*work.level, work.path.isEmpty() ? untitled : saved);
                QVERIFY(edits > 0);
                (work.path.isEmpty() ? ofUntitled : ofSaved) = std::max(edits, work.path.isEmpty() ? 0 : ofSaved);
                ++recovered;
            }
            worstLoss = std::max(worstLoss, end - times.value(std::min(ofSaved, ofUntitled), end));
        }
        qInfo("Journals recovered: %d. The oldest edit that was lost was made %lld ms before its kill.", recovered,
              worstLoss);
        QVERIFY(recovered > 0);
        QVERIFY(asked == 0 || worstLoss <= 2000);
    }
};

TRIPTYCH_SUITE(Kills)

} // namespace triptych::test

#include "kills_test.moc"
