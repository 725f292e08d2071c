#include "editor/ui/window/notice_bar.h"

#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace triptych {

NoticeBar::NoticeBar(const QString& name) : text_(plainLabel()), buttons_(new QHBoxLayout) {
    setObjectName(name);
    setProperty("role", "notice");
    text_->setWordWrap(true);
    auto* mark = new QLabel;
    mark->setPixmap(icon("warning", 0xd9980f).pixmap(QSize(18, 18), devicePixelRatioF()));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(12, 6, 8, 6);
    row->setSpacing(10);
    row->addWidget(mark);
    row->addWidget(text_, 1);
    row->addLayout(buttons_);
    buttons_->setSpacing(6);
    hide();
}

void NoticeBar::present(const QString& text, const std::vector<Answer>& answers) {
    for (QPushButton* old : findChildren<QPushButton*>()) {
        old->hide();
        old->deleteLater();
    }
    text_->setText(text);
    for (const Answer& answer : answers) {
        auto* button = new QPushButton(answer.text);
        button->setObjectName(answer.id);
        button->setFocusPolicy(Qt::TabFocus);
        connect(button, &QPushButton::clicked, this, answer.run);
        buttons_->addWidget(button);
    }
    setVisible(!text.isEmpty());
}

} // namespace triptych
