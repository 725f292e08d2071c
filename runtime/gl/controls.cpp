#include "runtime/gl/controls.h"

#include <QKeyEvent>
#include <QSettings>

namespace triptych {
namespace {

constexpr const char* bindingsKey = "play/keys";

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

} // namespace

Bindings usualBindings() {
    return {{{Qt::Key_Left, Qt::Key_A},
             {Qt::Key_Right, Qt::Key_D},
             {Qt::Key_Up, Qt::Key_W},
             {Qt::Key_Down, Qt::Key_S},
             {Qt::Key_Space, Qt::Key_Z},
             {Qt::Key_X, Qt::Key_Backspace}}};
}

/// Kept, since the games' help asks for them in every frame.
static std::optional<Bindings> known;

static Bindings storedBindings() {
    Bindings bindings = usualBindings();
    const QStringList stored = QSettings().value(bindingsKey).toStringList();
    for (std::size_t index = 0; stored.size() == 2 * controlCount && index < 2 * controlCount; ++index)
        bindings[index / 2][index % 2] = stored[static_cast<qsizetype>(index)].toInt();
    return bindings;
}

Bindings chosenBindings() {
    return known ? *known : known.emplace(storedBindings());
}

void chooseBindings(const Bindings& bindings) {
    known = bindings;
    QStringList stored;
    for (const auto& [first, second] : bindings)
        stored << QString::number(first) << QString::number(second);
    QSettings().setValue(bindingsKey, stored);
}

QString nameOfKey(int key) {
    const QString arrows = "←↑→↓";
    return key >= Qt::Key_Left && key <= Qt::Key_Down ? arrows.mid(key - Qt::Key_Left, 1)
                                                      : QKeySequence(key).toString(QKeySequence::NativeText);
}

Text keysFor(std::initializer_list<Control> controls, Text usual) {
    const Bindings bindings = chosenBindings();
    QStringList names;
    bool changed = false;
    for (const Control control : controls) {
        const auto& keys = bindings[static_cast<std::size_t>(control)];
        changed = changed || keys != usualBindings()[static_cast<std::size_t>(control)];
        names.append(nameOfKey(keys[0] != 0 ? keys[0] : keys[1]));
    }
    return changed ? Text::verbatim(names.join(' ').toStdString()) : std::move(usual);
}

int keyByPosition(const QKeyEvent& event) {
    const int letter = letterAt(event);
    return letter != 0 ? letter : event.key();
}

} // namespace triptych
