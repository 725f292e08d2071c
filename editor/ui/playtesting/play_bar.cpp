#include "editor/ui/playtesting/play_bar.h"

#include "editor/ui/playtesting/run_overlay.h"
#include "editor/ui/theme.h"
#include "editor/ui/window/viewport.h"
#include "runtime/gl/hud.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QToolButton>

namespace triptych {

/// The run from its start to its end, with its mishaps.
class Scrubber final : public QWidget {
public:
    explicit Scrubber(Viewport& viewport) : viewport_(viewport) {
        setObjectName("scrubber");
        setAccessibleName(PlayBar::tr("Moment of the run"));
        setToolTip(PlayBar::tr("Drag to go back along the run. Edits stay as they are."));
        setCursor(Qt::PointingHandCursor);
        setMinimumWidth(80);
    }

private:
    static constexpr double knob = 6;

    void paintEvent(QPaintEvent* /*event*/) override {
        if (!viewport_.session())
            return;
        const Run& run = *viewport_.session()->run();
        const auto at = [&](int tick) {
            return QPointF(knob + (width() - 2 * knob) * tick / std::max(1, run.length()), height() / 2.0);
        };
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QColor ahead = palette().color(QPalette::Text);
        ahead.setAlpha(70);
        painter.setPen(QPen(ahead, 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at(0), at(std::max(1, run.length())));
        painter.setPen(QPen(palette().highlight(), 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(at(0), at(run.now()));
        for (const Run::Mark& mark : run.marks()) {
            painter.setPen(QPen(toQt(colourOf(mark.mishap)), 2));
            painter.drawLine(at(mark.tick) - QPointF(0, 6), at(mark.tick) + QPointF(0, 6));
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(palette().text());
        painter.drawEllipse(at(run.now()), knob, knob);
    }

    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override {
        const double share = std::clamp((event->position().x() - knob) / (width() - 2 * knob), 0.0, 1.0);
        viewport_.control([&](PlaySession& session) { session.seek(roundToInt(share * session.run()->length())); });
    }

    Viewport& viewport_;
};

PlayBar::PlayBar(Viewport& viewport, ActionSet& actions)
    : viewport_(viewport), actions_(actions), scrubber_(new Scrubber(viewport)), time_(plainLabel()),
      speed_(new QComboBox) {
    setObjectName("playBar");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(3);
    const auto addButtons = [&](std::initializer_list<std::pair<const char*, QString>> buttons) {
        for (const auto& [id, text] : buttons) {
            auto* button = new QToolButton;
            QAction* action = actions.find(id);
            if (!text.isEmpty()) {
                action->setIconText(text);
                button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
            }
            button->setDefaultAction(action);
            button->setObjectName(id);
            button->setFocusPolicy(Qt::NoFocus);
            button->setStyleSheet("padding: 1px 3px");
            row->addWidget(button);
        }
    };
    addButtons({{"restart", {}}, {"stepBack", {}}, {"pause", {}}, {"step", {}}});
    time_->setObjectName("playTime");
    time_->setFixedWidth(fontMetrics().horizontalAdvance("00:00.0 / 00:00.0"));
    time_->setAlignment(Qt::AlignCenter);
    speed_->setObjectName("playSpeed");
    speed_->setAccessibleName(tr("Speed"));
    speed_->setFocusPolicy(Qt::NoFocus);
    for (const double speed : PlaySession::speeds)
        speed_->addItem(tr("%1×").arg(locale().toString(speed)), speed);
    row->addWidget(scrubber_, 1);
    row->addWidget(time_);
    row->addWidget(speed_);
    addButtons({{"editInPlay", tr("Edit")}, {"bot", tr("Bot")}, {"overlays", tr("Overlays")}, {"saveReplay", {}}});

    connect(speed_, &QComboBox::activated, this, [this] {
        viewport_.control([&](PlaySession& session) { session.setSpeed(speed_->currentData().toDouble()); });
    });
    following_.setInterval(100);
    connect(&following_, &QTimer::timeout, this, &PlayBar::follow);
    connect(&viewport, &Viewport::playChanged, this, &PlayBar::follow);
    hide();
}

void PlayBar::follow() {
    const PlaySession* session = viewport_.session();
    setVisible(session != nullptr);
    if (!session)
        return;
    const QString time = toQt(hud::clock(session->run()->now()) + " / " + hud::clock(session->run()->length()));
    if (time != time_->text() || sender() != &following_)
        scrubber_->update();
    time_->setText(time);
    if (const int index = speed_->findData(session->speed()); index != speed_->currentIndex())
        speed_->setCurrentIndex(index);
    actions_.refresh();
}

void PlayBar::showEvent(QShowEvent* /*event*/) {
    following_.start();
}

void PlayBar::hideEvent(QHideEvent* /*event*/) {
    following_.stop();
}

} // namespace triptych
