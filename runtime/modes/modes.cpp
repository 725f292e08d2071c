#include "runtime/modes/modes.h"

#include "mode_list.h"

namespace triptych {

#define TRIPTYCH_DECLARE_RULES(id)                                                                                     \
    namespace id {                                                                                                     \
    const Mode& mode();                                                                                                \
    }
TRIPTYCH_FOR_EACH_MODE(TRIPTYCH_DECLARE_RULES)

Modes allModes() {
#define TRIPTYCH_LIST_RULES(id) &id::mode(),
    static const std::vector<const Mode*> modes{TRIPTYCH_FOR_EACH_MODE(TRIPTYCH_LIST_RULES)};
    return modes;
}

} // namespace triptych
