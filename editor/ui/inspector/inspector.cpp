#include "editor/ui/inspector/inspector.h"

#include "editor/ui/theme.h"

#include <QScrollBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace triptych {

Inspector::Inspector(Document& document) : document_(document) {
    auto* content = new QWidget;
    column_ = new QVBoxLayout(content);
    column_->setContentsMargins({});
    column_->setSpacing(0);
    column_->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

QSize Inspector::minimumSizeHint() const {
    return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 120};
}

Inspector::Section Inspector::makeSection(Subject subject) {
    const Section section{new QToolButton, new Form(document_, std::move(subject))};
    section.heading->setProperty("role", "heading");
    section.heading->setIcon(icon("down"));
    section.heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    section.heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    section.heading->setFocusPolicy(Qt::TabFocus);
    connect(section.heading, &QToolButton::clicked, this, [section] {
        section.form->setVisible(section.form->isHidden());
        section.heading->setIcon(icon(section.form->isHidden() ? "right" : "down"));
    });
    return section;
}

void Inspector::setSubjects(std::vector<Subject> subjects) {
    // A form is kept while its type is shown, and with it the focus and any drag that is under way.
    std::vector<Section> unused = std::exchange(sections_, {});
    for (Subject& subject : subjects) {
        const QString title = withoutMnemonics(subject.title.simplified());
        const auto kept =
            std::ranges::find(unused, subject.type, [](const Section& s) { return s.form->subject().type; });
        if (kept != unused.end()) {
            kept->form->setSubject(std::move(subject));
            sections_.push_back(*kept);
            unused.erase(kept);
        } else {
            const int index = 2 * countOf(sections_);
            sections_.push_back(makeSection(std::move(subject)));
            column_->insertWidget(index, sections_.back().heading);
            column_->insertWidget(index + 1, sections_.back().form);
            sections_.back().heading->show();
            sections_.back().form->show();
            verticalScrollBar()->setValue(0);
        }
        sections_.back().heading->setText(title);
    }
    for (const Section& section : unused) {
        for (QWidget* widget : std::initializer_list<QWidget*>{section.heading, section.form}) {
            column_->removeWidget(widget);
            widget->hide();
            widget->deleteLater();
        }
    }
    // At once, or one frame would show the new forms squeezed into the old height.
    column_->activate();
    QEvent request(QEvent::LayoutRequest);
    event(&request);
}

} // namespace triptych
