#include "editor/modes/galaga/timeline.h"

#include "editor/modes/galaga/difficulty_plot.h"
#include "editor/modes/galaga/overlays.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>
#include <QSplitter>

namespace triptych::galaga {
namespace {

constexpr int rulerHeight = 22;
constexpr int sideMargin = 10;
constexpr double narrowestBar = 18;
constexpr double snapStep = 0.25;

} // namespace

Timeline::Timeline(GalagaEditor& editor) : editor_(editor) {
    setObjectName("timeline");
    setAccessibleName(tr("Waves"));
    setToolTip(plainTip(
        tr("Drag along the ruler to see the stage at that moment, and press F6 to play from there.\n"
           "Drag a bar to retime its wave, or its right end to change the spacing. Ctrl turns snapping off.")));
    setMinimumSize(200, 100);
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    connect(&editor, &GalagaEditor::stateChanged, this, &Timeline::measure);
    connect(&editor.document(), &Document::changed, this, &Timeline::measure);
    measure();
}

void Timeline::measure() {
    constexpr double timeForDives = 6;
    const Stage& stage = editor_.stage();
    bars_.clear();
    for (const Wave& wave : stage.waves)
        bars_.push_back({wave.start, wave.start, wave.start});
    for (const Arrival& arrival : scheduleOf(editor_.level(), stage)) {
        Bar& bar = bars_[toIndex(arrival.wave)];
        bar.lastDeparture = arrival.tick * tickSeconds;
        bar.allFlown = endOfEntry(arrival) * tickSeconds;
        bar.gaps = stage.waves[arrival.wave].side == Side::Both ? arrival.rank / 2 : arrival.rank;
        ++bar.count;
    }
    // Each wave has a lane of its own while they fit, so that a bar never jumps as it is dragged.
    lanes_ = std::clamp(countOf(bars_), 1, 6);
    double end = editor_.playhead() * tickSeconds - timeForDives + 1;
    for (int index = 0; Bar& bar : bars_) {
        bar.lane = index++ % lanes_;
        end = std::max(end, bar.allFlown);
    }
    if (drag_ == Drag::None)
        span_ = std::max(10.0, std::ceil((end + timeForDives) / 5) * 5);
    update();
}

double Timeline::xOf(double seconds) const {
    return sideMargin + seconds / span_ * (width() - 2 * sideMargin);
}

double Timeline::secondsAt(double x) const {
    return (x - sideMargin) / (width() - 2 * sideMargin) * span_;
}

QRectF Timeline::barOf(int wave) const {
    const Bar& bar = bars_[toIndex(wave)];
    const double laneHeight = std::min(24.0, (height() - rulerHeight - 4.0) / lanes_);
    return {xOf(bar.start), rulerHeight + 3 + bar.lane * laneHeight,
            narrowestBar + xOf(bar.lastDeparture) - xOf(bar.start), laneHeight - 2};
}

std::pair<Timeline::Drag, int> Timeline::gripAt(QPointF point) const {
    constexpr double endWidth = 5;
    for (int wave = countOf(bars_) - 1; wave >= 0; --wave) {
        const QRectF bar = barOf(wave);
        if (point.y() < bar.top() || point.y() > bar.bottom())
            continue;
        if (bars_[toIndex(wave)].gaps > 0 && std::abs(point.x() - bar.right()) < endWidth)
            return {Drag::Spacing, wave};
        if (point.x() >= bar.left() && point.x() <= std::max(bar.right(), xOf(bars_[toIndex(wave)].allFlown)))
            return {Drag::Start, wave};
    }
    return {Drag::Playhead, 0};
}

double Timeline::snapped(double seconds) const {
    constexpr double magnetPixels = 4;
    for (int wave = 0; wave < countOf(bars_); ++wave)
        if (const double start = bars_[toIndex(wave)].start;
            wave != dragged_ && std::abs(xOf(start) - xOf(seconds)) < magnetPixels)
            return start;
    return std::round(seconds / snapStep) * snapStep;
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    std::tie(drag_, dragged_) = gripAt(event->position());
    gesture_ = Gesture::begin();
    pressedX_ = event->position().x();
    if (drag_ == Drag::Playhead) {
        mouseMoveEvent(event);
        return;
    }
    grabbedAt_ = secondsAt(pressedX_) - bars_[toIndex(dragged_)].start;
    editor_.chooseWave(editor_.stage().waves[dragged_].id);
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    const bool exact = event->modifiers().testFlag(Qt::ControlModifier);
    const auto hundredths = [](double seconds) { return std::round(seconds * 100) / 100; };
    if (drag_ == Drag::None) {
        const Drag grip = gripAt(event->position()).first;
        setCursor(grip == Drag::Spacing ? Qt::SizeHorCursor
                  : grip == Drag::Start ? Qt::OpenHandCursor
                                        : Qt::ArrowCursor);
    } else if (drag_ == Drag::Playhead) {
        editor_.setPlayhead(toTicks(std::clamp(secondsAt(x), 0.0, span_)));
    } else if (std::abs(x - pressedX_) > 2 && dragged_ < countOf(bars_)) {
        pressedX_ = -1e9; // it is a drag now, wherever it goes
        const Bar bar = bars_[toIndex(dragged_)];
        editor_.editStage(drag_ == Drag::Start ? tr("Retime wave") : tr("Space wave"), gesture_,
                          [&](GalagaLevel& /*level*/, Stage& stage) {
                              Wave& wave = stage.waves.edit(dragged_);
                              const double start = secondsAt(x) - grabbedAt_;
                              if (drag_ == Drag::Start)
                                  wave.start =
                                      std::clamp(exact ? hundredths(start) : snapped(start), 0.0, Wave::latestStart);
                              else
                                  wave.spacing =
                                      std::clamp(hundredths((secondsAt(x - narrowestBar) - bar.start) / bar.gaps), 0.0,
                                                 typeOf<Wave>().field("spacing")->maximum);
                          });
    }
}

void Timeline::mouseReleaseEvent(QMouseEvent* /*event*/) {
    drag_ = Drag::None;
    measure();
}

void Timeline::keyPressEvent(QKeyEvent* event) {
    const auto is = [&](Qt::Key key) { return event->key() == key ? 1 : 0; };
    const int index = editor_.stage().waves.indexOf(editor_.wave());
    if (is(Qt::Key_Escape) && drag_ != Drag::None) {
        drag_ = Drag::None;
        editor_.document().cancel(gesture_);
    } else if (is(Qt::Key_Escape)) {
        editor_.clearSelection();
    } else if (const int later = is(Qt::Key_Right) - is(Qt::Key_Left); later != 0 && index >= 0) {
        editor_.editStage(tr("Retime wave"), {}, [&](GalagaLevel& /*level*/, Stage& stage) {
            stage.waves.edit(index).start =
                std::clamp(stage.waves[index].start + later * snapStep, 0.0, Wave::latestStart);
        });
    } else if (const int down = is(Qt::Key_Down) - is(Qt::Key_Up); down != 0 && index >= 0) {
        editor_.chooseWave(editor_.stage().waves[std::clamp(index + down, 0, countOf(bars_) - 1)].id);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Timeline::paintRuler(QPainter& painter) const {
    painter.fillRect(0, 0, width(), rulerHeight, palette().button());
    int every = 1;
    for (const int candidate : {1, 2, 5, 10, 30, 60, 120, 300})
        if (every = candidate; xOf(every) - xOf(0) >= 44)
            break;
    for (int second = 0; second <= span_; second += every) {
        const int x = roundToInt(xOf(second));
        painter.setPen(palette().mid().color());
        painter.drawLine(x, rulerHeight - 6, x, height());
        painter.setPen(palette().placeholderText().color());
        if (second + every / 2.0 < span_)
            painter.drawText(x + 3, rulerHeight - 7, tr("%1 s").arg(second));
    }
}

void Timeline::paintBar(QPainter& painter, int wave) const {
    const Wave& shown = editor_.stage().waves[wave];
    const QRectF bar = barOf(wave);
    QRectF flight = bar;
    flight.setRight(std::max(bar.right(), xOf(bars_[toIndex(wave)].allFlown)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQt(waveColour(wave).faded(0.3)));
    painter.drawRoundedRect(flight, 3, 3);
    painter.setBrush(toQt(waveColour(wave)));
    painter.drawRoundedRect(bar, 3, 3);
    if (shown.id == editor_.wave()) {
        painter.setPen(QPen(palette().text(), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(flight, 3, 3);
    }
    QFont smaller = font();
    smaller.setPixelSize(std::clamp(floorToInt(bar.height()) - 1, 7, 12));
    painter.setFont(smaller);
    painter.setPen(toQt(spaceColour));
    painter.drawText(bar.adjusted(4, -4, 20, 4), Qt::AlignVCenter, QString::number(wave + 1));
    const FlightPath* path = editor_.level().paths.find(shown.path);
    painter.setPen(palette().text().color());
    painter.drawText(
        QRectF(flight.right() + 5, bar.top() - 4, 400, bar.height() + 8), Qt::AlignVCenter | Qt::TextSingleLine,
        tr("%1 × %2").arg(QString::number(bars_[toIndex(wave)].count), path ? toQt(path->name) : tr("no path")));
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    paintRuler(painter);
    if (bars_.empty())
        painter.drawText(rect().adjusted(0, rulerHeight, 0, 0), Qt::AlignCenter,
                         tr("Paint enemies, and their waves appear here."));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int wave = 0; wave < countOf(bars_); ++wave)
        paintBar(painter, wave);
    const double x = xOf(editor_.playhead() * tickSeconds);
    const QColor colour(0xff5d5d);
    painter.setPen(QPen(colour, 1.5));
    painter.drawLine(QLineF(x, 0, x, height()));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({{x - 5, 0}, {x + 5, 0}, {x, 8}}));
    if (editor_.playhead() == 0)
        return;
    painter.setFont(font());
    const QString time = tr("%1 s").arg(locale().toString(editor_.playhead() * tickSeconds, 'f', 1));
    const double room = fontMetrics().horizontalAdvance(time) + 10;
    const QRectF flag(x + room > width() ? x - room : x, 1, room, rulerHeight - 4);
    painter.drawRoundedRect(flag, 2, 2);
    painter.setPen(toQt(spaceColour));
    painter.drawText(flag, Qt::AlignCenter, time);
}

QWidget* makeTimelinePanel(GalagaEditor& editor) {
    auto* panel = new QWidget;
    auto* splitter = new QSplitter;
    splitter->addWidget(new Timeline(editor));
    splitter->addWidget(new DifficultyPlot(editor));
    splitter->setSizes({660, 340});
    auto* row = new QHBoxLayout(panel);
    row->setContentsMargins(2, 0, 0, 0);
    row->setSpacing(2);
    row->addLayout(editor.buttonColumn({"rewind", "addWave", "removeWave"}));
    row->addWidget(splitter, 1);
    return panel;
}

} // namespace triptych::galaga
