#include "editor/modes/galaga/difficulty_plot.h"

#include "editor/ui/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

namespace triptych::galaga {
namespace {

struct Series {
    const char* key;
    double Stage::* value;
    QRgb colour;
    int corners; ///< of its marker, so that colour is not the only difference

    [[nodiscard]] const Field& field() const { return *typeOf<Stage>().field(key); }
};

constexpr std::array<Series, 3> allSeries{{{"diveRate", &Stage::diveRate, 0x3d9bf0, 12},
                                           {"speed", &Stage::speed, 0x2fb46a, 4},
                                           {"fireRate", &Stage::fireRate, 0xf0702f, 3}}};

void paintMarker(QPainter& painter, const Series& series, QPointF at) {
    QPolygonF marker;
    for (int corner = 0; corner < series.corners; ++corner)
        marker.append(at +
                      QPointF(std::sin(2 * pi * corner / series.corners), -std::cos(2 * pi * corner / series.corners)) *
                          (series.corners > 4 ? 3.2 : 4.4));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(series.colour));
    painter.drawPolygon(marker);
}

} // namespace

DifficultyPlot::DifficultyPlot(GalagaEditor& editor) : editor_(editor) {
    setObjectName("difficulty");
    setAccessibleName(tr("Difficulty across the stages"));
    setToolTip(
        plainTip(tr("Each stage from left to right. Click one to open it, or drag a point to change its value.")));
    setMinimumSize(210, 100);
    setFocusPolicy(Qt::ClickFocus);
    connect(&editor, &GalagaEditor::stateChanged, this, &DifficultyPlot::rescale);
    connect(&editor.document(), &Document::changed, this, &DifficultyPlot::rescale);
    rescale();
}

void DifficultyPlot::rescale() {
    if (dragged_ < 0) {
        top_ = 1;
        for (const Stage& stage : editor_.level().stages)
            for (const Series& series : allSeries)
                top_ = std::max(top_, std::ceil(stage.*series.value + 0.2));
    }
    update();
}

QRectF DifficultyPlot::frame() const {
    return QRectF(rect()).adjusted(22, 24, -6, -16);
}

QPointF DifficultyPlot::pointOf(int series, int stage) const {
    const List<Stage>& stages = editor_.level().stages;
    return {frame().left() + frame().width() * (stage + 0.5) / stages.size(),
            frame().bottom() - frame().height() * (stages[stage].*allSeries[toIndex(series)].value) / top_};
}

void DifficultyPlot::paintEvent(QPaintEvent* /*event*/) {
    const int stages = editor_.level().stages.size();
    const double column = frame().width() / std::max(1, stages);
    QPainter painter(this);
    QFont smaller = font();
    smaller.setPixelSize(10);
    painter.setFont(smaller);
    painter.fillRect(rect(), palette().base());
    if (const int current = editor_.level().stages.indexOf(editor_.stage().id); current >= 0)
        painter.fillRect(
            QRectF(frame().left() + current * column, frame().top(), std::max(column, 2.0), frame().height()),
            palette().button());
    for (const double share : {0.0, 0.5, 1.0}) {
        const double y = std::round(frame().bottom() - share * frame().height());
        painter.setPen(palette().mid().color());
        painter.drawLine(QLineF(frame().left(), y, frame().right(), y));
        painter.setPen(palette().placeholderText().color());
        painter.drawText(QRectF(0, y - 8, frame().left() - 3, 16), Qt::AlignRight | Qt::AlignVCenter,
                         locale().toString(share * top_));
    }
    for (int stage = 0; stage < stages; stage += 1 + floorToInt(20 / column))
        painter.drawText(QRectF(pointOf(0, stage).x() - 15, frame().bottom() + 1, 30, 14), Qt::AlignCenter,
                         QString::number(stage + 1));

    painter.setRenderHint(QPainter::Antialiasing);
    double legendX = 10;
    for (int index = 0; const Series& series : allSeries) {
        QPolygonF line;
        for (int stage = 0; stage < stages; ++stage)
            line.append(pointOf(index, stage));
        painter.setPen(QPen(QColor(series.colour), 1.5));
        painter.drawPolyline(line);
        for (const QPointF point : column >= 6 ? line : QPolygonF())
            paintMarker(painter, series, point);
        const QString name = toQt(series.field().label);
        paintMarker(painter, series, {legendX, 11});
        painter.setPen(palette().text().color());
        painter.drawText(QPointF(legendX + 7, 15), name);
        legendX += painter.fontMetrics().horizontalAdvance(name) + 20;
        ++index;
    }
}

void DifficultyPlot::mousePressEvent(QMouseEvent* event) {
    const List<Stage>& stages = editor_.level().stages;
    if (stages.empty() || event->button() != Qt::LeftButton)
        return;
    const int stage = std::clamp(floorToInt((event->position().x() - frame().left()) / frame().width() * stages.size()),
                                 0, stages.size() - 1);
    double nearest = 8;
    for (int series = 0; series < countOf(allSeries); ++series) {
        if (const double distance = QLineF(pointOf(series, stage), event->position()).length(); distance < nearest) {
            nearest = distance;
            dragged_ = series;
        }
    }
    gesture_ = Gesture::begin();
    editor_.chooseStage(stages[stage].id);
}

void DifficultyPlot::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ < 0)
        return;
    const Series& series = allSeries[toIndex(dragged_)];
    const double value = std::round((frame().bottom() - event->position().y()) / frame().height() * top_ * 20) / 20;
    editor_.editStage(tr("Change %1").arg(toQt(series.field().label)), gesture_,
                      [&](GalagaLevel& /*level*/, Stage& stage) {
                          stage.*series.value = std::clamp(value, series.field().minimum, series.field().maximum);
                      });
}

void DifficultyPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_ = -1;
    rescale();
}

void DifficultyPlot::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && std::exchange(dragged_, -1) >= 0)
        editor_.document().cancel(gesture_);
    else
        QWidget::keyPressEvent(event);
}

} // namespace triptych::galaga
