#include "editor/ui/playtesting/plot.h"

#include "editor/ui/theme.h"

#include <QPainter>

namespace triptych {
namespace {

constexpr int margin = 8;
constexpr int axisWidth = 34;

QString shortNumber(double value) {
    const QLocale locale;
    return value >= 10'000 ? locale.toString(value / 1000, 'f', 0) + 'k'
           : value >= 100  ? QString::number(roundToInt(value))
                           : locale.toString(value, 'g', value < 1 ? 2 : 3);
}

/// The next of 1, 2 and 5 times a power of ten.
double roundTop(double highest) {
    const double power = std::pow(10, std::floor(std::log10(std::max(highest, 0.1))));
    for (const double factor : {1, 2, 5})
        if (factor * power >= highest - 1e-9)
            return factor * power;
    return 10 * power;
}

} // namespace

QColor colourOf(Skill skill) {
    constexpr std::array<QRgb, 3> colours{0xe8913a, 0x4d9be8, 0x3fb88a};
    return colours[static_cast<std::size_t>(skill)];
}

Plot::Plot(std::vector<Series> series) : series_(std::move(series)) {
    const Summary& first = series_.front().summary;
    for (const Series& one : series_)
        groups_ = std::max(groups_, countOf(one.summary.estimates));
    setObjectName("plot." + toQt(first.key));
    setAccessibleName(toQt(first.label));
    setToolTip(plainTip(inWords()));
    const int bars = groups_ * countOf(series_);
    const int wanted = first.along.empty() ? bars * 34 : bars * 5 + groups_ * 6;
    setMinimumSize(std::max({wanted + axisWidth, 150, fontMetrics().horizontalAdvance(toQt(first.label)) * 9 / 8}) +
                       2 * margin,
                   90);
}

QString Plot::inWords() const {
    constexpr int mostListed = 12;
    QStringList lines{tr("Means, with their 95% confidence intervals")};
    for (const Series& one : series_) {
        QStringList values;
        for (const Estimate& estimate :
             std::span(one.summary.estimates).first(toIndex(std::min(mostListed, countOf(one.summary.estimates)))))
            values.append(estimate.count == 0 ? "–"
                                              : QString("%1 (%2–%3)")
                                                    .arg(shortNumber(estimate.mean), shortNumber(estimate.low),
                                                         shortNumber(estimate.high)));
        const QString skill = toQt(options(Type<Skill>())[static_cast<std::size_t>(one.skill)].label);
        lines.append((one.earlier ? tr("%1, before: %2") : tr("%1: %2")).arg(skill, values.join(", ")));
    }
    return lines.join('\n');
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    const Summary& first = series_.front().summary;
    const int line = fontMetrics().height();
    const QRectF area = QRectF(rect()).adjusted(margin + axisWidth, 2 * line + 2, -margin, -line - 4);
    double highest = 0;
    for (const Series& one : series_)
        for (const Estimate& estimate : one.summary.estimates)
            highest = std::max(highest, estimate.high);
    const double top = roundTop(highest);
    const auto heightOf = [&](double value) { return area.bottom() - area.height() * value / top; };

    QPainter painter(this);
    const QColor ink = palette().color(QPalette::Text);
    const QColor faint(ink.red(), ink.green(), ink.blue(), 45);
    const QColor quiet(ink.red(), ink.green(), ink.blue(), 170);
    QFont font = painter.font();
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(QRect(margin, 2, width(), line), toQt(first.label));
    font.setBold(false);
    font.setPixelSize(10);
    painter.setFont(font);
    for (const double value : {0.0, top / 2, top}) {
        painter.setPen(faint);
        painter.drawLine(QPointF(area.left(), heightOf(value)), QPointF(area.right(), heightOf(value)));
        painter.setPen(quiet);
        painter.drawText(QRectF(0, heightOf(value) - line / 2.0, area.left() - 4, line),
                         Qt::AlignRight | Qt::AlignVCenter, shortNumber(value));
    }
    if (!first.along.empty())
        painter.drawText(QRectF(0, area.bottom() + 4, area.left(), line), Qt::AlignLeft, toQt(first.along));

    const double groupWidth = area.width() / groups_;
    const double barWidth = (groupWidth - 6) / countOf(series_);
    for (int group = 0; group < groups_; ++group) {
        const double left = area.left() + group * groupWidth + 3;
        painter.setPen(quiet);
        if (!first.along.empty())
            painter.drawText(QRectF(left - 3, area.bottom() + 4, groupWidth, line), Qt::AlignHCenter,
                             QString::number(group + 1));
        for (int index = -1; const Series& one : series_) {
            const double middle = left + (++index + 0.5) * barWidth;
            const Estimate estimate =
                group < countOf(one.summary.estimates) ? one.summary.estimates[toIndex(group)] : Estimate{};
            painter.setPen(ink);
            if (first.along.empty())
                painter.drawText(QRectF(middle - 30, area.bottom() + 4, 60, line), Qt::AlignHCenter,
                                 estimate.count == 0 ? "–" : shortNumber(estimate.mean));
            if (estimate.count == 0)
                continue;
            const double half = std::min(barWidth * 0.4, 16.0);
            painter.setPen(colourOf(one.skill));
            painter.setBrush(one.earlier ? QBrush() : QBrush(colourOf(one.skill)));
            painter.drawRect(
                QRectF(QPointF(middle - half, heightOf(estimate.mean)), QPointF(middle + half, area.bottom())));
            painter.setPen(ink);
            painter.drawLine(QPointF(middle, heightOf(estimate.low)), QPointF(middle, heightOf(estimate.high)));
            for (const double end : {estimate.low, estimate.high})
                painter.drawLine(QPointF(middle - half / 2, heightOf(end)), QPointF(middle + half / 2, heightOf(end)));
        }
    }
}

} // namespace triptych
