#include "editor/ui/playtesting/sound_panel.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/theme.h"
#include "runtime/sim/mode.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QScrollArea>
#include <QSlider>
#include <QToolButton>

namespace triptych {

class Waveform final : public QWidget {
public:
    Waveform() {
        setObjectName("waveform");
        setFixedHeight(64);
    }
    void setSamples(std::vector<std::int16_t> stereo) {
        stereo_ = std::move(stereo);
        update();
    }

private:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), palette().base());
        painter.setPen(palette().color(QPalette::Highlight));
        // By its square root, so that a quiet sound has a shape too.
        const auto heightOf = [&](double sample) {
            return height() / 2.0 * (1 - std::copysign(std::sqrt(std::abs(sample) / 32768), sample));
        };
        const std::ptrdiff_t count = std::ssize(stereo_);
        for (int x = 0; x < width() && count >= width(); ++x) {
            const auto [low, high] =
                std::minmax_element(stereo_.begin() + count * x / width(), stereo_.begin() + count * (x + 1) / width());
            painter.drawLine(QPointF(x, heightOf(*low)), QPointF(x, heightOf(*high)));
        }
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(
            rect().adjusted(0, 2, -4, 0), Qt::AlignRight,
            SoundPanel::tr("%1 s").arg(locale().toString(static_cast<double>(count) / 2 / sampleRate, 'f', 2)));
    }

    std::vector<std::int16_t> stereo_;
};

namespace {

constexpr double droneSeconds = 2;

LevelSound soundIn(const Level& level, const Cue& cue) {
    const LevelSound* own = level.sounds.find({std::string(cue.id)});
    return own ? *own : LevelSound::of(cue.id, *cue.usual);
}

/// A sound is stored only while it differs from the usual one.
void store(Level& level, const Cue& cue, const LevelSound& sound) {
    const int index = level.sounds.indexOf(sound.id);
    const bool usual = sound == LevelSound::of(cue.id, *cue.usual);
    if (index >= 0 && usual)
        level.sounds.remove(index);
    else if (index >= 0)
        level.sounds.edit(index) = sound;
    else if (!usual)
        level.sounds.append(sound);
}

} // namespace

SoundPanel::SoundPanel(Document& document, Speaker& speaker)
    : document_(document), speaker_(speaker), cues_(document.level()->mode().cues()) {}

void SoundPanel::showEvent(QShowEvent* /*event*/) {
    if (!choice_)
        build();
}

const Cue& SoundPanel::cue() const {
    return cues_[toIndex(choice_->currentIndex())];
}

Subject SoundPanel::subject() const {
    Subject subject{{},
                    &typeOf<LevelSound>(),
                    // The form reads the record after the visit, so it must last.
                    [cue = cue(), sound = std::make_shared<LevelSound>()](const Level& level, const auto& visit) {
                        *sound = soundIn(level, cue);
                        visit(sound.get());
                    },
                    [cue = cue()](Level& level, const auto& change) {
                        LevelSound sound = soundIn(level, cue);
                        change(&sound);
                        store(level, cue, sound);
                    }};
    subject.shows = [lasting = cue().lasting != nullptr](const Level& /*level*/, const Field& field) {
        return !lasting || field.key == "pitch" || field.key == "cutoff" || field.key == "volume";
    };
    return subject;
}

void SoundPanel::build() {
    choice_ = new QComboBox;
    choice_->setObjectName("cue");
    choice_->setAccessibleName(tr("Sound"));
    choice_->setMaxVisibleItems(30);
    choice_->setFocusPolicy(Qt::TabFocus);
    for (const Cue& each : cues_)
        choice_->addItem(toQt(each.name));
    auto* scroller = new QScrollArea;
    auto* page = new QWidget;
    auto* fields = new QVBoxLayout(page);
    fields->setContentsMargins({});
    fields->addWidget(form_ = new Form(document_, subject()));
    fields->addWidget(engine_ = engineSliders());
    fields->addStretch();
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setMinimumWidth(page->minimumSizeHint().width() + 10);
    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 0, 8, 0);
    top->addWidget(choice_);
    top->addWidget(waveform_ = new Waveform);
    top->addLayout(buttons());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(scroller, 1);

    soon_.setSingleShot(true);
    soon_.setInterval(120);
    silence_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &SoundPanel::audition);
    connect(&silence_, &QTimer::timeout, this, [this] {
        speaker_.hold({});
        // Later, so that it fades out.
        QTimer::singleShot(300, this, [lease = std::exchange(lease_, {})] {});
    });
    connect(choice_, &QComboBox::currentIndexChanged, this, [this] {
        form_->setSubject(subject());
        follow();
    });
    connect(&document_, &Document::changed, this, &SoundPanel::follow);
    showSound();
}

QLayout* SoundPanel::buttons() {
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    const auto add = [&](const char* id, const char* iconName, const QString& tip, const std::function<void()>& run) {
        QToolButton* button = iconButton(iconName, tip);
        button->setObjectName(id);
        connect(button, &QToolButton::clicked, this, run);
        row->addWidget(button);
        return button;
    };
    add("hear", "play", tr("Hear it"), [this] { auditionSoon(); });
    add("mutate", "dice", tr("Mutate: change it a little, by chance"),
        [this] { replace(tr("Mutate sound"), mutated(shown_, Seed::fresh())); });
    reset_ = add("resetSound", "reset", tr("Go back to the game's usual sound"),
                 [this] { replace(tr("Reset sound"), LevelSound::of(cue().id, *cue().usual)); });
    add("exportWav", "save", tr("Export as WAV…"), [this] { exportWav(); });
    presets_ = new QToolButton;
    presets_->setObjectName("presets");
    presets_->setText(tr("Presets"));
    presets_->setStyleSheet("padding-right: 14px");
    presets_->setPopupMode(QToolButton::InstantPopup);
    presets_->setMenu(new QMenu(presets_));
    for (const auto& [name, sound] : soundPresets())
        presets_->menu()->addAction(toQt(name), this, [this, preset = sound] {
            replace(tr("Choose sound"), LevelSound::of(cue().id, preset));
        });
    row->addStretch();
    row->addWidget(presets_);
    return row;
}

QWidget* SoundPanel::engineSliders() {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->addRow(plainLabel(tr("Try it at"), "group"));
    const auto add = [&](const char* id, const QString& label) {
        auto* slider = new QSlider(Qt::Horizontal);
        slider->setObjectName(id);
        slider->setRange(0, 100);
        slider->setValue(60);
        form->addRow(label, slider);
        connect(slider, &QSlider::valueChanged, this, [this] {
            showSound();
            auditionSoon();
        });
        return slider;
    };
    revs_ = add("revs", tr("Revs"));
    load_ = add("load", tr("Load"));
    return page;
}

void SoundPanel::replace(const QString& text, const LevelSound& sound) {
    document_.edit(text, {}, [&](Level& level) { store(level, cue(), sound); });
}

void SoundPanel::follow() {
    if (soundIn(*document_.level(), cue()) == shown_)
        return;
    showSound();
    if (isVisible())
        auditionSoon();
}

void SoundPanel::auditionSoon() {
    // Now, so that the device is running by then.
    lease_ = speaker_.open();
    silence_.stop();
    if (!soon_.isActive())
        soon_.start();
}

void SoundPanel::showSound() {
    shown_ = soundIn(*document_.level(), cue());
    form_->setDefaults(std::make_shared<LevelSound>(LevelSound::of(cue().id, *cue().usual)));
    waveform_->setSamples(samples());
    engine_->setVisible(cue().lasting != nullptr);
    presets_->setEnabled(!cue().lasting);
    reset_->setEnabled(document_.level()->sounds.find(shown_.id) != nullptr);
}

Drone SoundPanel::drone() const {
    return soundsOf(*document_.level())
        .voiced(std::vector{cue().lasting(revs_->value() / 100.0, load_->value() / 100.0)})[0];
}

std::vector<std::int16_t> SoundPanel::samples() const {
    return cue().lasting ? samplesOf(drone(), droneSeconds) : samplesOf(shown_.recipe());
}

void SoundPanel::audition() {
    const Sound sound = shown_.recipe();
    speaker_.hold(cue().lasting ? std::vector{drone()} : std::vector<Drone>());
    if (!cue().lasting)
        speaker_.play({&sound});
    silence_.start(roundToInt(1000 * (cue().lasting ? droneSeconds : sound.duration())));
}

void SoundPanel::exportWav() {
    const auto choice = Dialogs::pathToExport(window(), toQt(cue().id), {{"wav", triptych::tr("Sound")}});
    if (const Result<> written = choice ? writeBeside(document_, choice->first, encodeWav(samples())) : Result<>();
        !written)
        Dialogs::showError(window(), tr("The sound could not be exported."), written.error());
}

} // namespace triptych
