#pragma once

#include "editor/document/document.h"
#include "editor/document/files.h"

#include <QFutureWatcher>
#include <QTimer>

namespace triptych {

/// Keeps a document's problems up to date, by checking snapshots in the background.
class Checker : public QObject {
    Q_OBJECT

public:
    explicit Checker(Document& document);
    ~Checker() override;

    [[nodiscard]] const Problems& problems() const { return findings_.problems; }
    [[nodiscard]] const QStringList& imageFiles() const { return findings_.imageFiles; }
    /// False while the problems are those of an earlier version.
    [[nodiscard]] bool current() const { return current_; }
    void recheck();

Q_SIGNALS:
    void checked();

private:
    void start();

    Document& document_;
    Findings findings_;
    QTimer lull_;
    QFutureWatcher<Findings> running_;
    Cancellation cancellation_;
    bool current_ = false;
};

} // namespace triptych
