#include "runtime/gl/keyboard.h"

#include <QKeyEvent>

namespace triptych {
namespace {

/// The codes of the letter keys, row by row, are consecutive everywhere but on macOS.
int letterAt(const QKeyEvent& event) {
#ifdef Q_OS_MACOS
    constexpr std::string_view byVirtualKey = "ASDFHGZXCV BQWERYT             OU IP LJ K    NM";
    const bool known = event.nativeVirtualKey() < byVirtualKey.size() && event.nativeModifiers() != 0;
    return known && byVirtualKey[event.nativeVirtualKey()] != ' ' ? byVirtualKey[event.nativeVirtualKey()] : 0;
#else
#ifdef Q_OS_WIN
    const quint32 code = event.nativeScanCode();
#else
    const quint32 code = event.nativeScanCode() - 8; // X11 and Wayland count from 8
#endif
    using Row = std::pair<quint32, std::string_view>;
    for (const auto& [first, letters] : {Row{16, "QWERTYUIOP"}, Row{30, "ASDFGHJKL"}, Row{44, "ZXCVBNM"}})
        if (code - first < letters.size())
            return letters[code - first];
    return 0;
#endif
}

constexpr std::array leftKeys{Qt::Key_Left, Qt::Key_A};
constexpr std::array rightKeys{Qt::Key_Right, Qt::Key_D};
constexpr std::array upKeys{Qt::Key_Up, Qt::Key_W};
constexpr std::array downKeys{Qt::Key_Down, Qt::Key_S};
constexpr std::array actionKeys{Qt::Key_Space, Qt::Key_Z};
constexpr std::array secondKeys{Qt::Key_Backspace, Qt::Key_X};

} // namespace

int keyByPosition(const QKeyEvent& event) {
    const int letter = letterAt(event);
    return letter != 0 ? letter : event.key();
}

bool Keyboard::handle(const QKeyEvent& event) {
    const int key = keyByPosition(event);
    const std::array groups{leftKeys, rightKeys, upKeys, downKeys, actionKeys, secondKeys};
    if (std::ranges::none_of(groups, [&](const auto& group) { return group[0] == key || group[1] == key; }))
        return false;
    if (!event.isAutoRepeat()) {
        keys_[key].held = event.type() == QEvent::KeyPress;
        keys_[key].tapped = keys_[key].tapped || keys_[key].held;
    }
    return true;
}

void Keyboard::releaseAll() {
    keys_.clear();
}

Input Keyboard::take() {
    const auto down = [&](const auto& group) {
        return std::ranges::any_of(group, [&](int key) { return keys_[key].held || keys_[key].tapped; });
    };
    const auto axis = [&](const auto& less, const auto& more) {
        return Input::full * (int{down(more)} - int{down(less)});
    };
    const Input input{axis(leftKeys, rightKeys), axis(upKeys, downKeys), down(actionKeys), down(secondKeys)};
    for (auto& [code, key] : keys_)
        key.tapped = false;
    return input;
}

} // namespace triptych
