#include "editor/ui/project/exports.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/progress.h"
#include "editor/ui/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace triptych {
namespace {

constexpr const char* allowedKey = "allowedExports";

/// By its real place, so that a link which is later bent elsewhere is asked about again.
QString placeOf(const ExportTarget& target) {
    return realPath(toQt(target.to.path));
}

Result<Report> exportTo(const EditorMode& mode, const Level& level, const QString& levelPath,
                        const ExportTarget& target) {
    const QString path = toQt(target.to.path);
    if (target.format.empty())
        return exportForGame(level, levelPath, path, mode.bake);
    if (realPath(path) == levelPath)
        return failIn(target.to.path, {tr("this is the level's own file")});
    for (const Exchange::Format& format : mode.exchange ? mode.exchange->formats() : std::vector<Exchange::Format>())
        if (format.suffix == toQt(target.format) && format.compression == toQt(target.compression))
            return mode.exchange->write(level, path, format);
    return failIn(target.to.path,
                  {tr("this level cannot be exported as \"%1\"").arg(target.format + target.compression)});
}

} // namespace

bool Exports::allowed(const ExportTarget& target) const {
    return tab_.document.path().isEmpty()
               ? tab_.chosenTargets.contains(placeOf(target))
               : QSettings().value(allowedKey).toStringList().contains(tab_.document.path() + '\n' + placeOf(target));
}

void Exports::allow(const ExportTarget& target) {
    tab_.chosenTargets.append(placeOf(target));
    rememberChoices();
}

void Exports::rememberChoices() {
    if (tab_.document.path().isEmpty() || tab_.chosenTargets.isEmpty())
        return;
    QStringList all = QSettings().value(allowedKey).toStringList();
    for (const QString& place : std::exchange(tab_.chosenTargets, {}))
        all.append(tab_.document.path() + '\n' + place);
    all.removeDuplicates();
    QSettings().setValue(allowedKey, all);
}

bool Exports::run(const ExportTarget& target, bool quietly) {
    const QString name = QFileInfo(toQt(target.to.path)).fileName();
    Result<Report> report;
    waiter(window_, tr("Exporting to %1…").arg(name))(
        [&, level = tab_.document.level(), path = tab_.document.path()](const Cancellation& /*cancellation*/) {
            report = exportTo(tab_.mode(), *level, path, target);
        });
    if (!report) {
        Dialogs::showError(window_, tr("The level could not be exported."), report.error());
        return false;
    }
    report->converted.insert(report->converted.begin(), triptych::tr("Exported to %1.").arg(name.toStdString()));
    if (!quietly)
        Q_EMIT tab_.editor->reported(*report);
    return true;
}

void Exports::add(ExportTarget target) {
    if (!run(target, false))
        return;
    allow(target);
    tab_.document.edit(tr("Remember export"), {}, [&](Level& level) {
        const int index = level.exports.indexWhere([&](const ExportTarget& other) { return other.to == target.to; });
        if (index >= 0) {
            target.onSave = level.exports[index].onSave;
            level.exports.edit(index) = target;
        } else if (level.exports.size() < level.type().field("exports")->maxItems) {
            level.exports.append(target);
        }
    });
}

void Exports::toGame() {
    QString last;
    for (const ExportTarget& target : tab_.document.level()->exports)
        if (target.format.empty() && allowed(target))
            last = toQt(target.to.path);
    if (const QString folder = Dialogs::folderToExportTo(window_, last); !folder.isEmpty())
        add({{realPath(folder).toStdString()}});
}

void Exports::to(const Exchange& exchange) {
    const QString stem = tab_.suggestedName();
    const bool besideOriginal = QFileInfo(tab_.file->importedFrom).completeBaseName() == QFileInfo(stem).fileName();
    if (const auto choice =
            Dialogs::pathToExport(window_, besideOriginal ? stem + "-export" : stem, exchange.formats()))
        add({{realPath(choice->first).toStdString()},
             choice->second.suffix.toStdString(),
             choice->second.compression.toStdString()});
}

bool Exports::repeat(bool onlyThoseOnSave) {
    for (const LevelPtr level = tab_.document.level(); const ExportTarget& target : level->exports) {
        if (onlyThoseOnSave && !target.onSave)
            continue;
        if (!allowed(target)) {
            const QString question = tr("The level asks to be exported to this place, which you have not chosen for it "
                                        "on this computer:\n\n%1")
                                         .arg(QDir::toNativeSeparators(placeOf(target)));
            if (!Dialogs::confirm(window_, question, tr("Export There")))
                return false;
            allow(target);
        }
        if (!run(target, onlyThoseOnSave))
            return false;
    }
    return true;
}

void Exports::arrange() {
    QDialog dialog(window_);
    dialog.setWindowTitle(tr("Exports"));
    auto* grid = new QGridLayout(&dialog);
    grid->setColumnStretch(0, 1);
    grid->setColumnMinimumWidth(0, 340);
    const auto isFor = [](const LinkedFile& file) {
        return [file](const ExportTarget& target) { return target.to == file; };
    };
    for (const LevelPtr level = tab_.document.level(); const ExportTarget& target : level->exports) {
        QLabel* name = plainLabel(
            dialog.fontMetrics().elidedText(QDir::toNativeSeparators(toQt(target.to.path)), Qt::ElideLeft, 480));
        auto* onSave = new QCheckBox(tr("On each save"));
        onSave->setObjectName("onSave");
        onSave->setChecked(target.onSave);
        QToolButton* forget = iconButton("remove", tr("Forget this export. Its files stay."));
        forget->setObjectName("forgetExport");
        QObject::connect(onSave, &QCheckBox::toggled, &dialog, [this, isIt = isFor(target.to)](bool on) {
            tab_.document.edit(tr("Export on each save"), {}, [&](Level& edited) {
                edited.exports.editIf(isIt, [&](ExportTarget& one) { one.onSave = on; });
            });
        });
        QObject::connect(forget, &QToolButton::clicked, &dialog, [=, this, isIt = isFor(target.to)] {
            tab_.document.edit(tr("Forget export"), {}, [&](Level& edited) { edited.exports.removeIf(isIt); });
            for (QWidget* part : std::initializer_list<QWidget*>{name, onSave, forget})
                part->hide();
        });
        const int row = grid->rowCount();
        for (int column = 0; QWidget* part : std::initializer_list<QWidget*>{name, onSave, forget})
            grid->addWidget(part, row, column++);
    }
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    grid->addWidget(close, grid->rowCount(), 0, 1, 3);
    QObject::connect(close, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.exec();
}

} // namespace triptych
