#pragma once

#include "editor/document/document.h"
#include "runtime/schema/references.h"

#include <QTreeWidget>

namespace triptych {

/// The definitions of a level or library under the names of their lists, with the library that each comes from.
class DefinitionList : public QTreeWidget {
    Q_OBJECT

public:
    explicit DefinitionList(Document& document);

    [[nodiscard]] std::vector<Reference> chosen() const;

Q_SIGNALS:
    /// The choice, or the definitions themselves.
    void changed();

private:
    void rebuild();
    void showEvent(QShowEvent* event) override;

    Document& document_;
    std::map<QTreeWidgetItem*, Reference> rows_;
};

} // namespace triptych
