#include "editor/ui/application.h"

#include "editor/ui/theme.h"
#include "version.h"

#include <QApplication>

namespace triptych {

void setUpApplication() {
    QApplication::setOrganizationName("Triptych");
    QApplication::setApplicationName("Triptych");
    QApplication::setApplicationDisplayName("Triptych");
    QApplication::setApplicationVersion(TRIPTYCH_VERSION);
    QApplication::setWindowIcon(QIcon(":/icons/app.png"));
    // Text that is made without Qt shares one context.
    setTranslator([](const char* source) { return QCoreApplication::translate("triptych", source).toStdString(); });
    applyTheme(chosenTheme());
}

} // namespace triptych
