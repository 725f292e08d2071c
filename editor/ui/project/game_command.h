#pragma once

#include "runtime/sim/level.h"

#include <QCoreApplication>

class QWidget;

namespace triptych {

/// The command that starts the designer's own game. It lives in their settings, and no level has any say in it.
class GameCommand {
    Q_DECLARE_TR_FUNCTIONS(triptych::GameCommand)

public:
    static bool isSet();
    /// Shows the dialog. False if it was cancelled.
    static bool ask(QWidget* parent);
    static Result<> launch(const Level& level, const QString& levelPath);
};

} // namespace triptych
