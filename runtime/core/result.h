#pragma once

#include "runtime/core/text.h"

#include <expected>
#include <string>
#include <utility>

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
using Result = std::expected<T, Error>;

inline std::unexpected<Error> fail(Error error) {
    return std::unexpected(std::move(error));
}

inline std::unexpected<Error> fail(Text cause, std::string place = {}) {
    return fail(Error{std::move(cause), std::move(place)});
}

inline std::unexpected<Error> failIn(std::string file, Error error) {
    error.file = std::move(file);
    return fail(std::move(error));
}

} // namespace triptych
