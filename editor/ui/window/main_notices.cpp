// The questions that wait above the level: work to recover, and files that others have changed.
#include "editor/ui/dialogs.h"
#include "editor/ui/progress.h"
#include "editor/ui/window/main_window.h"
#include "editor/ui/window/notice_bar.h"

#include <QFileInfo>
#include <QTabBar>

namespace triptych {

void MainWindow::offerRecovery() {
    if (abandoned_.empty()) {
        recoveryNotice_->present();
        return;
    }
    QStringList titles;
    for (const JournalFile& journal : abandoned_)
        titles.append(journal.title().simplified().left(60));
    const auto restore = [this] {
        for (const JournalFile& journal : std::exchange(abandoned_, {}))
            recover(journal);
        offerRecovery();
    };
    const auto discard = [this, titles] {
        if (!Dialogs::confirm(this, tr("Discard the unsaved changes to %1 for good?").arg(titles.join(", ")),
                              tr("Discard")))
            return;
        std::ranges::for_each(std::exchange(abandoned_, {}), &JournalFile::remove);
        offerRecovery();
    };
    recoveryNotice_->present(tr("Triptych ended before these were saved: %1").arg(titles.join(", ")),
                             {{"recover", tr("Recover"), restore}, {"discardRecovery", tr("Discard…"), discard}});
}

void MainWindow::recover(const JournalFile& journal) {
    const auto work = unlessCancelled(this, tr("Recovering %1…").arg(journal.title()),
                                      [journal](const Cancellation& /*cancellation*/) { return journal.read(); });
    if (work && !*work)
        Dialogs::showError(this, tr("These changes could not be recovered."), work->error());
    if (!work || !*work) {
        abandoned_.push_back(journal);
        return;
    }
    UnsavedWork unsaved = **work;
    // The saved version opens first, so that undo leads back to it.
    if (QFileInfo(unsaved.path).isFile())
        open(unsaved.path);
    LevelTab* tab = tabOf(unsaved.path);
    if (tab && (&tab->document.level()->mode() != &unsaved.level->mode() ||
                tab->document.level()->isLibrary != unsaved.level->isLibrary)) {
        unsaved.path.clear();
        tab = nullptr;
    }
    if (!tab)
        tab = &tabFor(shelf_.open(unsaved.level, unsaved.path, Digest::None));
    tab->file->restore(unsaved, journal);
    tabBar_->setCurrentIndex(indexOf(*tab));
}

void MainWindow::showFileNotice() {
    if (!front_) {
        fileNotice_->present();
        return;
    }
    LevelTab& tab = *front_;
    OpenFile& file = *tab.file;
    const QString name = file.document.title();
    const auto answer = [this](std::function<void()> act) {
        return [this, act = std::move(act)] {
            settleInput();
            act();
        };
    };
    const auto saveMine = answer([this, &tab] {
        tab.file->keepMine();
        save(tab, false);
    });
    std::vector<NoticeBar::Answer> choices{
        {"takeTheirs", tr("Take the File's"), answer([&file] { file.takeTheirs(); })},
        {"keepMine", tr("Keep Mine"), answer([&file] { file.keepMine(); })}};
    if (file.canMerge())
        choices.insert(choices.begin(), {"mergeBoth", tr("Merge Both"), answer([this, &file] {
                                             if (const Result<> merged = file.mergeBoth(); !merged)
                                                 Dialogs::showError(this, tr("The two versions could not be merged."),
                                                                    merged.error());
                                         })});
    switch (file.standing()) {
    case OpenFile::Standing::Changed:
        fileNotice_->present(
            tr("%1 has changed on disk while you were editing it. Both versions stay in the history.").arg(name),
            choices);
        break;
    case OpenFile::Standing::Unreadable:
        fileNotice_->present(tr("%1 has changed on disk and cannot be read (%2). It is reloaded once it is mended.")
                                 .arg(name, toQt(file.fault().message())),
                             {{"overwrite", tr("Replace It with Mine"), saveMine}});
        break;
    case OpenFile::Standing::Gone:
        fileNotice_->present(tr("%1 has been deleted or moved. It is still here.").arg(name),
                             {{"saveAgain", tr("Save It Again"), saveMine}});
        break;
    case OpenFile::Standing::InStep:
        fileNotice_->present(file.journalling()
                                 ? QString()
                                 : tr("Unsaved changes could not be recovered after a crash, so save often. %1")
                                       .arg(toQt(file.journalling().error().message())));
    }
}

} // namespace triptych
