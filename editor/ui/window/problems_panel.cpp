#include "editor/ui/window/problems_panel.h"

#include "editor/document/files.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/theme.h"

#include <QHeaderView>
#include <QPushButton>

namespace triptych {

ProblemsPanel::ProblemsPanel(Document& document, Checker& checker) : document_(document), checker_(checker) {
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setFocusPolicy(Qt::TabFocus);
    setColumnCount(4);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setMinimumHeight(48);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(&checker, &Checker::checked, this, &ProblemsPanel::rebuild);
    const auto choose = [this](QTreeWidgetItem* item) {
        if (const int index = indexOfTopLevelItem(item); index < countOf(checker_.problems()))
            Q_EMIT chosen(checker_.problems()[toIndex(index)].place);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

QTreeWidgetItem* ProblemsPanel::addLine(const QIcon& icon, const QString& text) {
    auto* item = new QTreeWidgetItem(this, {text});
    item->setIcon(0, icon);
    item->setToolTip(0, plainTip(text));
    item->setSizeHint(0, {0, fontMetrics().height() + 10});
    return item;
}

QWidget* ProblemsPanel::locateButton(const QString& missing) {
    auto* button = new QPushButton(tr("Locate…"));
    button->setObjectName("locate");
    button->setFocusPolicy(Qt::TabFocus);
    // Queued, since a check that ends while the dialog is open replaces the button.
    connect(
        button, &QPushButton::clicked, this,
        [this, missing] {
            if (const QString found = Dialogs::fileToLocate(window(), missing); !found.isEmpty())
                document_.edit(tr("Locate image"), {}, [&](Level& level) { relocateImages(level, missing, found); });
        },
        Qt::QueuedConnection);
    return button;
}

QWidget* ProblemsPanel::fixButton(const Fix& fix) {
    auto* button = new QPushButton(withoutMnemonics(toQt(fix.text)));
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, button, fix] {
        button->setEnabled(false);
        document_.edit(toQt(fix.text), {}, fix.apply);
        checker_.recheck();
    });
    return button;
}

void ProblemsPanel::rebuild() {
    constexpr int mostListed = 100;
    const Problems& problems = checker_.problems();
    clear();
    setColumnHidden(3, std::ranges::none_of(problems, [](const Problem& one) { return one.otherFix.has_value(); }));
    if (problems.empty())
        addLine(icon("ok", 0x3fae6a),
                document_.level()->isLibrary ? tr("No problems.") : tr("No problems. Press F5 to play."))
            ->setFlags(Qt::ItemIsEnabled);
    for (const Problem& problem : std::span(problems).first(toIndex(std::min(countOf(problems), mostListed)))) {
        QTreeWidgetItem* item =
            addLine(problem.severity == Severity::Error ? icon("error", 0xe5534b) : icon("warning", 0xd9980f),
                    toQt(problem.message));
        item->setText(1, toQt(problem.where));
        item->setForeground(1, QColor(0x808898));
        if (!problem.missingImage.empty())
            setItemWidget(item, 2, locateButton(toQt(problem.missingImage)));
        if (problem.fix)
            setItemWidget(item, 2, fixButton(*problem.fix));
        if (problem.otherFix)
            setItemWidget(item, 3, fixButton(*problem.otherFix));
    }
    if (countOf(problems) > mostListed)
        addLine({}, tr("%1 more").arg(countOf(problems) - mostListed));
}

} // namespace triptych
