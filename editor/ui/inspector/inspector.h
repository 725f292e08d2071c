#pragma once

#include "editor/ui/inspector/form.h"

#include <QScrollArea>

class QVBoxLayout;

namespace triptych {

/// A form for each subject, under a heading that folds it away.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Document& document);

    void setSubjects(std::vector<Subject> subjects);
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    struct Section {
        QToolButton* heading;
        Form* form;
    };

    Section makeSection(Subject subject);

    Document& document_;
    QVBoxLayout* column_;
    std::vector<Section> sections_;
};

} // namespace triptych
