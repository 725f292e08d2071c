#include "editor/ui/playtesting/controls_dialog.h"

#include "editor/ui/theme.h"
#include "runtime/gl/gamepad.h"

#include <QAudioDevice>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QMediaDevices>
#include <QPushButton>
#include <QSlider>

namespace triptych {
namespace {

/// These work the player itself, so a control that had one could never be reached.
bool isReserved(int key) {
    return (key >= Qt::Key_F1 && key <= Qt::Key_F12) || key == Qt::Key_P || key == Qt::Key_R ||
           key == Qt::Key_Control || key == Qt::Key_Alt || key == Qt::Key_Meta || key == Qt::Key_Pause;
}

} // namespace

ControlsDialog::ControlsDialog(QWidget* parent, Speaker& speaker)
    : QDialog(parent), speaker_(speaker), lease_(speaker.open()) {
    setWindowTitle(tr("Keys and Sound"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* usual = buttons->addButton(tr("Usual Keys"), QDialogButtonBox::ResetRole);
    usual->setObjectName("usualKeys");
    usual->setAutoDefault(false);
    QLabel* help = plainLabel(
        tr("Click a key, then press the new one. Delete clears it. P, R and the function keys are taken.") + '\n' +
            (sdl().load() ? tr("A gamepad works as soon as it is plugged in.")
                          : tr("Install SDL2 to play with a gamepad.")),
        "quiet");
    help->setWordWrap(true);
    auto* column = new QVBoxLayout(this);
    column->addLayout(keys());
    column->addWidget(help);
    column->addSpacing(8);
    column->addLayout(sound());
    column->addSpacing(8);
    column->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(usual, &QPushButton::clicked, this, [this] {
        chooseBindings(usualBindings());
        showKeys();
    });
    showKeys();
}

QLayout* ControlsDialog::keys() {
    auto* grid = new QGridLayout;
    const std::array names{tr("Left"),           tr("Right"),         tr("Up, or throttle"),
                           tr("Down, or brake"), tr("Jump, or fire"), tr("Back to the last gate")};
    for (int row = 0; const QString& name : names) {
        grid->addWidget(plainLabel(name), row, 0);
        for (const int column : {1, 2}) {
            QPushButton* button = buttons_.emplace_back(new QPushButton);
            button->setObjectName(QString("key.%1.%2").arg(row).arg(column));
            button->setAccessibleName(name);
            button->setCheckable(true);
            button->setAutoDefault(false);
            button->setFocusPolicy(Qt::StrongFocus);
            button->setMinimumWidth(120);
            button->installEventFilter(this);
            connect(button, &QPushButton::toggled, this, &ControlsDialog::showKeys);
            grid->addWidget(button, row, column);
        }
        ++row;
    }
    return grid;
}

QLayout* ControlsDialog::sound() {
    const OutputSettings chosen = OutputSettings::chosen();
    auto* volume = new QSlider(Qt::Horizontal);
    volume->setObjectName("volume");
    volume->setRange(0, 100);
    volume->setValue(roundToInt(100 * chosen.volume));
    volume->setTracking(false);
    auto* device = new QComboBox;
    device->setObjectName("device");
    device->addItem(tr("As the system chooses"), QByteArray());
    for (const QAudioDevice& output : QMediaDevices::audioOutputs())
        device->addItem(output.description(), output.id());
    if (!chosen.device.isEmpty() && device->findData(chosen.device) < 0)
        device->addItem(tr("A device that is not plugged in"), chosen.device);
    device->setCurrentIndex(std::max(0, device->findData(chosen.device)));
    const auto choose = [this, volume, device] {
        OutputSettings{volume->value() / 100.0, device->currentData().toByteArray()}.choose();
        hear();
    };
    connect(volume, &QSlider::valueChanged, this, choose);
    connect(device, &QComboBox::currentIndexChanged, this, choose);
    auto* form = new QFormLayout;
    form->addRow(tr("Volume"), volume);
    form->addRow(tr("Output"), device);
    return form;
}

void ControlsDialog::hear() {
    static constexpr Sound chime{.wave = Wave::Triangle, .pitch = 660, .notes = {0, 7}, .noteCount = 2};
    speaker_.reconfigure();
    speaker_.play({&chime});
}

void ControlsDialog::showKeys() {
    const Bindings bindings = chosenBindings();
    for (std::size_t slot = 0; slot < buttons_.size(); ++slot) {
        const int key = bindings[slot / 2][slot % 2];
        buttons_[slot]->setText(buttons_[slot]->isChecked() ? tr("Press a key…")
                                : key == 0                  ? "–"
                                                            : withoutMnemonics(nameOfKey(key)));
    }
}

void ControlsDialog::bind(std::size_t slot, int key) {
    Bindings bindings = chosenBindings();
    for (std::array<int, 2>& keys : bindings)
        std::ranges::replace(keys, key, 0);
    bindings[slot / 2][slot % 2] = key;
    chooseBindings(bindings);
}

bool ControlsDialog::eventFilter(QObject* watched, QEvent* event) {
    const auto button = std::ranges::find(buttons_, watched);
    if (button == buttons_.end() || !(*button)->isChecked() ||
        (event->type() != QEvent::KeyPress && event->type() != QEvent::FocusOut))
        return QDialog::eventFilter(watched, event);
    const int key = event->type() == QEvent::KeyPress ? keyByPosition(*static_cast<QKeyEvent*>(event)) : Qt::Key_Escape;
    if (isReserved(key))
        return true;
    if (key != Qt::Key_Escape)
        bind(static_cast<std::size_t>(button - buttons_.begin()), key == Qt::Key_Delete ? 0 : key);
    (*button)->setChecked(false);
    return event->type() == QEvent::KeyPress;
}

} // namespace triptych
