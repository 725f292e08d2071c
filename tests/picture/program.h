#pragma once

#include "tests/runtime/helpers.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace triptych::test {

/// How a run of the program ended.
struct Ran {
    int status = -1; ///< -1 if it crashed or hung
    QByteArray out;
    QByteArray err;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(out).object(); }
    /// True if it ended with this status, and its messages hold each of the parts.
    [[nodiscard]] bool said(int expected, const QStringList& parts) const;
};

/// Runs the real program in an empty folder, with no display.
class Shell {
public:
    Shell();

    [[nodiscard]] Ran run(const QStringList& arguments) const { return runOther(TRIPTYCH_PROGRAM, arguments); }
    [[nodiscard]] Ran runOther(const QString& program, const QStringList& arguments) const;
    /// Runs a command that prepares a test, and throws unless it succeeds.
    void prepare(const QStringList& arguments) const;

    [[nodiscard]] QString path(const QString& name) const { return QDir(folder_.path()).filePath(name); }
    [[nodiscard]] QByteArray read(const QString& name) const;
    void write(const QString& name, const QByteArray& bytes) const;

    QProcessEnvironment environment;

private:
    QTemporaryDir folder_;
};

/// A row of test data for each mode, in the column "mode".
void addModeRows();

} // namespace triptych::test
