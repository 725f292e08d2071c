#pragma once

#include "runtime/core/text.h"

#include <tl/expected.hpp>

#include <string>

namespace triptych {

/// Why something failed. Each layer adds what it knows: the parser the place, its caller the file.
struct Error {
    Text cause;
    std::string place{}; ///< "line 3, column 7" or a JSON path
    std::string file{};

    [[nodiscard]] std::string message() const {
        return (file.empty() ? "" : file + ": ") + (place.empty() ? "" : place + ": ") + cause.str();
    }
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

inline tl::unexpected<Error> fail(Text cause, std::string place = {}) {
    return fail(Error{std::move(cause), std::move(place)});
}

inline tl::unexpected<Error> failIn(std::string file, Error error) {
    error.file = std::move(file);
    return fail(std::move(error));
}

} // namespace triptych
