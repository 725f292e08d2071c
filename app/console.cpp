#include "app/console.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace triptych::app {

/// Returns the one that was in use.
static unsigned useCodePage(unsigned page) {
#ifdef _WIN32
    const unsigned usual = GetConsoleOutputCP();
    SetConsoleOutputCP(page);
    return usual;
#else
    return page;
#endif
}

constexpr unsigned utf8CodePage = 65001;

Utf8Console::Utf8Console() : usualCodePage_(useCodePage(utf8CodePage)) {}

Utf8Console::~Utf8Console() {
    useCodePage(usualCodePage_);
}

} // namespace triptych::app
