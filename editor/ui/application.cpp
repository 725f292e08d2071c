#include "editor/ui/application.h"

#include "editor/ui/theme.h"
#include "version.h"

#include <QApplication>

namespace triptych {

void nameApplication() {
    QCoreApplication::setOrganizationName("Triptych");
    QCoreApplication::setApplicationName("Triptych");
    QCoreApplication::setApplicationVersion(TRIPTYCH_VERSION);
}

void setUpApplication() {
    QApplication::setApplicationDisplayName("Triptych");
    // Wayland has no window icons, and finds ours through this file.
    QApplication::setDesktopFileName(TRIPTYCH_ID);
    QApplication::setWindowIcon(QIcon(":/icons/app.png"));
    applyTheme(chosenTheme());
}

} // namespace triptych
