#pragma once

#include "runtime/sim/level.h"

#include <QString>

namespace triptych {

struct Match {
    /// The thing, such as "Objects: Chest".
    QString thing;
    /// The field and value that matched, unless that is the name.
    QString detail;
    Place place;
};
/// Looks in names, texts, custom fields and their values, and in the names of what things refer to.
std::vector<Match> searchLevel(const Level& level, const QString& words, int most);

} // namespace triptych
