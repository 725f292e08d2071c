#pragma once

#include <QStringList>

namespace triptych::bench {

/// Prints a row of wall time and one of peak memory for two command lines. Ours is given without the program.
void comparePrograms(const QString& work, const QStringList& ours, const QString& against, const QStringList& theirs,
                     int rounds = 3);

/// Ours, given without the program. A level that has errors is no failure.
void runProgram(const QStringList& arguments);

/// A child starts with its parent's peak memory, so each is started by a fresh copy of this program.
constexpr const char* measureOption = "--measure";
/// Runs the command, and prints its milliseconds and kilobytes.
int measureProgram(char** command);

} // namespace triptych::bench
