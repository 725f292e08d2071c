// Stands before the system's libraries, in a test or by LD_PRELOAD, and makes them fail on demand.
#include "tests/faults/faults.h"

#include <cerrno>
#include <cstdlib>
#include <dlfcn.h>
#include <map>
#include <string>
#include <string_view>
#include <utility>

namespace triptych::test {

Faults& faults() {
    static const char* const renames = std::getenv("TRIPTYCH_FAILING_RENAMES");
    static Faults wanted{renames ? std::stoi(renames) : 0};
    return wanted;
}

static unsigned openGLError() {
    constexpr unsigned contextLost = 0x0507;
    static std::map<void*, int> told;
    const int resets = faults().graphicsResets;
    void* context = reinterpret_cast<void* (*)()>(dlsym(RTLD_NEXT, "glXGetCurrentContext"))();
    return std::exchange(told.try_emplace(context, resets).first->second, resets) != resets ? contextLost : 0;
}

} // namespace triptych::test

extern "C" {

int rename(const char* from, const char* to) noexcept {
    if (!std::string_view(to).ends_with(".journal") && triptych::test::faults().failingRenames-- > 0) {
        errno = EBUSY;
        return -1;
    }
    return reinterpret_cast<decltype(&rename)>(dlsym(RTLD_NEXT, "rename"))(from, to);
}

void* glXGetProcAddress(const char* name) {
    if (std::string_view(name) == "glGetError")
        return reinterpret_cast<void*>(triptych::test::openGLError);
    return reinterpret_cast<decltype(&glXGetProcAddress)>(dlsym(RTLD_NEXT, "glXGetProcAddressARB"))(name);
}
}
