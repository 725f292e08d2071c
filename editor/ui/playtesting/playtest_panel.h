#pragma once

#include "editor/document/document.h"
#include "editor/ui/playtesting/trials.h"

#include <QFutureWatcher>
#include <QTimer>
#include <QWidget>

class QComboBox;
class QLabel;
class QListView;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QSpinBox;
class QStringListModel;

namespace triptych {

/// Has bots play the level in the background, and shows their report.
class PlaytestPanel : public QWidget {
    Q_OBJECT

public:
    PlaytestPanel(Document& document, Trials& trials);
    ~PlaytestPanel() override;

    /// Cancels one that is under way.
    void start();

Q_SIGNALS:
    void heatChanged();
    void replayChosen(const triptych::Replay& replay);

private:
    [[nodiscard]] QLayout* controls();
    void cancel();
    void finish();
    void showReport();
    void showState();
    void exportReport();

    Document& document_;
    Trials& trials_;
    QSpinBox* count_;
    QPushButton* run_;
    QPushButton* export_;
    QProgressBar* progress_;
    QComboBox* heat_;
    QLabel* state_;
    QScrollArea* plots_;
    QListView* runList_;
    QStringListModel* runs_;
    QFutureWatcher<std::shared_ptr<const Playtest>> running_;
    /// Set while bots are playing.
    std::optional<Cancellation> cancellation_;
    std::shared_ptr<std::atomic<int>> done_;
    QTimer polling_;
};

} // namespace triptych
