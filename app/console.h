#pragma once

namespace triptych::app {

/// While it lives, the console reads our output as UTF-8. Only on Windows does it not do so anyway.
class Utf8Console {
public:
    Utf8Console();
    Utf8Console(const Utf8Console&) = delete;
    Utf8Console& operator=(const Utf8Console&) = delete;
    ~Utf8Console();

private:
    unsigned usualCodePage_;
};

} // namespace triptych::app
