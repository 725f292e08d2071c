#include "app/command.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"

namespace triptych::app {

static Result<Exit> printSchema(const Arguments& /*arguments*/) {
    setTranslator(nullptr); // it is read by programs, and kept in repositories
    print(levelSchema(allModes()));
    return Exit::Fine;
}

Command schemaCommand() {
    return {"schema", "", tr("Print the JSON Schema of levels."), 0, 0, {}, printSchema};
}

} // namespace triptych::app
