#pragma once

#include <QFrame>

class QBoxLayout;
class QLabel;

namespace triptych {

/// A question about the designer's files. It waits above the level and stops nothing.
class NoticeBar : public QFrame {
    Q_OBJECT

public:
    struct Answer {
        QString id;
        QString text;
        std::function<void()> run;
    };

    explicit NoticeBar(const QString& name);

    /// With no text it hides.
    void present(const QString& text = {}, const std::vector<Answer>& answers = {});

private:
    QLabel* text_;
    QBoxLayout* buttons_;
};

} // namespace triptych
