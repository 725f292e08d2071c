#include "tests/support/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv) {
    // The HUD needs fonts, but nothing here needs a screen.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return triptych::test::runSuite(argc, argv);
}
