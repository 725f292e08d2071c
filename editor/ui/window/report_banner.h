#pragma once

#include "editor/document/exchange.h"

#include <QFrame>

class QLabel;

namespace triptych {

/// What the last import or export of a level had to tell. It waits above the level and stops nothing.
class ReportBanner : public QFrame {
    Q_OBJECT

public:
    ReportBanner();

    /// Hides it if there is no report.
    void present(const std::optional<Report>& report);

Q_SIGNALS:
    void dismissed();

private:
    QLabel* mark_;
    QLabel* text_;
};

} // namespace triptych
