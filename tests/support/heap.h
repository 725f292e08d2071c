#pragma once

#include <cstdint>
#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace triptych::test {

/// The bytes that are allocated now. 0 where the system does not say.
inline std::int64_t heapInUse() {
#ifdef __GLIBC__
    const auto info = mallinfo2();
    return static_cast<std::int64_t>(info.uordblks + info.hblkhd);
#else
    return 0;
#endif
}

} // namespace triptych::test
