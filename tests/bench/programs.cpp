#include "tests/bench/programs.h"

#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>

#include <iostream>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#include <sys/wait.h>

#include <unistd.h>
#endif

namespace triptych::bench {
namespace {

struct Costs {
    std::vector<double> milliseconds;
    std::vector<double> megabytes;

    void addRunOf(const QStringList& command) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), QStringList{measureOption} + command);
        if (!process.waitForFinished(-1) || process.exitCode() != 0)
            throw std::runtime_error(command.join(' ').toStdString() +
                                     " failed: " + process.readAllStandardError().toStdString());
        const QByteArrayList figures = process.readAllStandardOutput().split(' ');
        milliseconds.push_back(figures.value(0).toDouble());
        megabytes.push_back(figures.value(1).toDouble() / 1024);
    }
};

} // namespace

void comparePrograms(const QString& work, const QStringList& ours, const QString& against, const QStringList& theirs,
                     int rounds) {
    Costs ourCosts;
    Costs theirCosts;
    for (int round = 0; round < rounds; ++round) {
        ourCosts.addRunOf(QStringList{TRIPTYCH_PROGRAM} + ours);
        theirCosts.addRunOf(theirs);
    }
    row(work, median(ourCosts.milliseconds), against, median(theirCosts.milliseconds));
    row(work + ", peak memory", median(ourCosts.megabytes), against, median(theirCosts.megabytes), "MB");
}

void runProgram(const QStringList& arguments) {
    QProcess process;
    process.start(TRIPTYCH_PROGRAM, arguments);
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() > 1)
        throw std::runtime_error(arguments.join(' ').toStdString() +
                                 " failed: " + process.readAllStandardError().toStdString());
}

int measureProgram([[maybe_unused]] char** command) {
#ifdef Q_OS_LINUX
    int status = -1;
    rusage usage{};
    const double milliseconds = timed([&] {
        const pid_t child = fork();
        if (child == 0) {
            dup2(STDERR_FILENO, STDOUT_FILENO);
            execvp(command[0], command);
            std::perror(command[0]);
            _exit(1);
        }
        wait4(child, &status, 0, &usage);
    })();
    std::cout << milliseconds << ' ' << usage.ru_maxrss;
    return status == 0 ? 0 : 1;
#else
    std::cerr << "programs are measured on Linux only\n";
    return 1;
#endif
}

} // namespace triptych::bench
