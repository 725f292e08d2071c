#include "tests/picture/program.h"

#include "editor/document/files.h"
#include "runtime/gl/qt_types.h"

namespace triptych::test {

bool Ran::said(int expected, const QStringList& parts) const {
    const auto holds = [&](const QString& part) { return err.contains(part.toUtf8()); };
    if (status == expected && std::ranges::all_of(parts, holds))
        return true;
    qWarning("status %d: %s", status, err.constData());
    return false;
}

Shell::Shell() : environment(QProcessEnvironment::systemEnvironment()) {
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("TRIPTYCH_LANGUAGE", "en");
}

Ran Shell::runOther(const QString& program, const QStringList& arguments) const {
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder_.path());
    process.start(program, arguments);
    const bool ended = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

void Shell::prepare(const QStringList& arguments) const {
    if (!run(arguments).said(0, {}))
        throw std::runtime_error(arguments.join(' ').toStdString() + " failed");
}

QByteArray Shell::read(const QString& name) const {
    return QByteArray::fromStdString(readFile(path(name)).value_or(""));
}

void Shell::write(const QString& name, const QByteArray& bytes) const {
    if (const Result<> written = writeFile(path(name), viewOf(bytes)); !written)
        throw std::runtime_error(written.error().message());
}

void addModeRows() {
    QTest::addColumn<QString>("mode");
    for (const Mode* mode : allModes())
        QTest::newRow(std::string(mode->id()).c_str()) << toQt(mode->id());
}

} // namespace triptych::test
