#include "editor/ui/inspector/subject.h"

namespace triptych {

Subject levelSubject(QString title, const Level& level) {
    return {std::move(title), &level.type(), [](const Level& shown, const auto& visit) { visit(shown.record()); },
            [](Level& edited, const auto& change) { change(edited.record()); }};
}

} // namespace triptych
