#include "editor/ui/application.h"
#include "editor/ui/language.h"
#include "runtime/gl/renderer.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Never the settings or the recovery journals of whoever runs the tests.
    const QTemporaryDir settings;
    qputenv("XDG_DATA_HOME", settings.path().toLocal8Bit());
#ifndef Q_OS_LINUX
    QStandardPaths::setTestModeEnabled(true);
#endif
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    triptych::requestOpenGL();
    int count = 1;
    const QApplication application(count, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    triptych::nameApplication();
    triptych::setUpApplication();
    triptych::applyLanguage("en");
    return triptych::test::runSuite(argc, argv);
}
