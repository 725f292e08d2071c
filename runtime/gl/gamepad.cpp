#include "runtime/gl/gamepad.h"

#include <map>

namespace triptych {
namespace {

// SDL2's numbers, which its ABI fixes.
constexpr std::uint32_t gameControllers = 0x2000;
enum Axis { LeftX = 0, LeftY = 1, LeftTrigger = 4, RightTrigger = 5 };
enum Button { South = 0, East = 1, West = 2, PadUp = 11, PadDown = 12, PadLeft = 13, PadRight = 14 };

template <class Function>
Function* find(const char* name) {
    return reinterpret_cast<Function*>(sdl().resolve(name));
}

class Gamepads {
public:
    Gamepads() {
        auto* hint = find<int(const char*, const char*)>("SDL_SetHint");
        auto* start = find<int(std::uint32_t)>("SDL_Init");
        if (!hint || !start || !update_ || !count_ || !instance_ || !open_ || !axis_ || !button_)
            return;
        // The window is Qt's, and so are the signals.
        hint("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        hint("SDL_NO_SIGNAL_HANDLERS", "1");
        ready_ = start(gameControllers) == 0;
    }

    Input add(Input input) {
        if (!ready_)
            return input;
        update_();
        for (int index = 0; index < count_(); ++index) {
            const auto [entry, isNew] = opened_.try_emplace(instance_(index));
            void* const pad = isNew ? entry->second = open_(index) : entry->second;
            if (!pad)
                continue;
            const auto stick = [&](Axis axis) {
                constexpr double deadZone = 0.2;
                const double tilt = axis_(pad, axis) / 32767.0;
                return roundToInt(std::copysign(std::max(0.0, std::abs(tilt) - deadZone) / (1 - deadZone), tilt) *
                                  Input::full);
            };
            const auto down = [&](Button button) { return button_(pad, button) != 0 ? Input::full : 0; };
            input.x = std::clamp(input.x + stick(LeftX) + down(PadRight) - down(PadLeft), -Input::full, Input::full);
            input.y = std::clamp(input.y + stick(LeftY) + stick(LeftTrigger) - stick(RightTrigger) + down(PadDown) -
                                     down(PadUp),
                                 -Input::full, Input::full);
            input.action = input.action || down(South) != 0;
            input.second = input.second || down(East) != 0 || down(West) != 0;
        }
        return input;
    }

private:
    void (*update_)() = find<void()>("SDL_GameControllerUpdate");
    int (*count_)() = find<int()>("SDL_NumJoysticks");
    int (*instance_)(int) = find<int(int)>("SDL_JoystickGetDeviceInstanceID");
    void* (*open_)(int) = find<void*(int)>("SDL_GameControllerOpen");
    std::int16_t (*axis_)(void*, int) = find<std::int16_t(void*, int)>("SDL_GameControllerGetAxis");
    std::uint8_t (*button_)(void*, int) = find<std::uint8_t(void*, int)>("SDL_GameControllerGetButton");
    bool ready_ = false;
    std::map<int, void*> opened_;
};

} // namespace

QLibrary& sdl() {
#ifdef Q_OS_WIN
    static QLibrary library("SDL2");
#else
    static QLibrary library("SDL2-2.0", 0);
#endif
    return library;
}

Input withGamepads(Input keys) {
    static Gamepads gamepads;
    return gamepads.add(keys);
}

} // namespace triptych
