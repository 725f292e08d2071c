#include "app/command.h"
#include "runtime/modes/modes.h"
#include "runtime/sim/level_file.h"

namespace triptych::app {

static std::string reference() {
    std::string text = "# Format reference\n\nEvery key of a level, made by `triptych schema --markdown`. [File "
                       "formats](format.md) explains the rest.\n";
    for (const Mode* mode : allModes())
        text += referenceOf(mode->blank()->type(), std::string(mode->id()));
    return text;
}

static Result<Exit> printSchema(const Arguments& arguments) {
    setTranslator(nullptr); // it is read by programs, and kept in repositories
    print(arguments.has("markdown") ? reference() : levelSchema(allModes()));
    return Exit::Fine;
}

Command schemaCommand() {
    return {"schema",   "", tr("Print the JSON Schema of levels and libraries."),
            0,          0,  {option("markdown", tr("Print it as a reference for people instead."))},
            printSchema};
}

} // namespace triptych::app
