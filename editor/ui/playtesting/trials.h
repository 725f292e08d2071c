#pragma once

#include "runtime/sim/playtest.h"
#include "runtime/sim/run.h"

namespace triptych {

/// What playing has shown about an open level. It is not saved.
struct Trials {
    enum class Heat { None, Visits, Mishaps };

    std::shared_ptr<Run> lastRun;
    bool trailShown = true;
    std::shared_ptr<const Playtest> report;
    /// The last one from before an edit.
    std::shared_ptr<const Playtest> earlierReport;
    Heat heat = Heat::None;
};

} // namespace triptych
