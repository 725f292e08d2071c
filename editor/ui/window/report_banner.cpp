#include "editor/ui/window/report_banner.h"

#include "editor/ui/theme.h"
#include "runtime/gl/qt_types.h"

#include <QBoxLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych {

ReportBanner::ReportBanner() : mark_(new QLabel), text_(plainLabel({})) {
    setObjectName("report");
    text_->setObjectName("reportText");
    text_->setWordWrap(true);
    text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    text_->setFocusPolicy(Qt::NoFocus);
    QToolButton* close = iconButton("close", tr("Close this report"));
    close->setObjectName("closeReport");
    close->setFocusPolicy(Qt::TabFocus);
    connect(close, &QToolButton::clicked, this, &ReportBanner::dismissed);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 6, 6);
    row->setSpacing(10);
    row->addWidget(mark_, 0, Qt::AlignTop);
    row->addWidget(text_, 1);
    row->addWidget(close, 0, Qt::AlignTop);
    hide();
}

void ReportBanner::present(const std::optional<Report>& report) {
    constexpr int mostCaveats = 4;
    setVisible(report.has_value());
    if (!report)
        return;
    QStringList lines{QString()};
    for (const Text& line : report->converted)
        lines[0] += toQt(line) + ' ';
    for (const Text& line : report->caveats)
        lines.append(toQt(line));
    if (lines.size() > mostCaveats + 2)
        lines = lines.first(mostCaveats + 1) << tr("%1 more").arg(lines.size() - mostCaveats - 1);
    text_->setText(lines.join('\n').trimmed());
    const QIcon mark = report->caveats.empty() ? icon("ok", 0x3fae6a) : icon("warning", 0xd9980f);
    mark_->setPixmap(mark.pixmap(QSize(18, 18), devicePixelRatioF()));
}

} // namespace triptych
