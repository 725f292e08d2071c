#include "editor/ui/inspector/form.h"

#include "editor/ui/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych {
namespace {

bool hasUsefulDefault(const Field& field) {
    const Kind kind = field.type->kind;
    return kind == Kind::Flag || kind == Kind::Integer || kind == Kind::Number || kind == Kind::Choice ||
           kind == Kind::Colour || ((kind == Kind::Image || kind == Kind::File) && field.mayBeEmpty);
}

} // namespace

Form::Form(Document& document, Subject subject)
    : document_(document), subject_(std::move(subject)), grid_(new QGridLayout(this)) {
    constexpr int resetWidth = 22;
    grid_->setContentsMargins(10, 6, 2, 8);
    grid_->setHorizontalSpacing(4);
    grid_->setVerticalSpacing(3);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance('c') * 15);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(2, resetWidth);
    addRows(*subject_.type, {});
    if (QWidget* footer = subject_.footer ? subject_.footer() : nullptr)
        grid_->addWidget(footer, grid_->rowCount(), 0, 1, footer->property("fullWidth").toBool() ? 3 : 2);
    connect(&document, &Document::changed, this, &Form::refresh);
    refresh();
}

void Form::setSubject(Subject subject) {
    subject_ = std::move(subject);
    refresh();
}

void Form::addRows(const TypeInfo& type, const Path& path) {
    for (const Field& field : type.fields) {
        if (field.inInspector && field.type->scalar()) {
            addRow(field, path);
        } else if (field.inInspector && field.type->kind == Kind::Record) {
            QLabel* heading = plainLabel(toQt(field.label), "group");
            heading->setContentsMargins(0, 8, 0, 0);
            heading->setIndent(0);
            grid_->addWidget(heading, grid_->rowCount(), 0, 1, 3);
            addRows(*field.type, path / field.key);
        }
    }
}

void Form::addRow(const Field& field, const Path& owner) {
    const Path path = owner / field.key;
    const QString name = toQt(field.label);
    Row row{&field, owner, path, nullptr, nullptr, plainLabel(name)};
    row.label->setToolTip(plainTip(toQt(field.description)));
    makeEditor(row, !field.target.empty() || !choicesFor(field).empty());
    const int line = grid_->rowCount();
    grid_->addWidget(row.label, line, 0);
    grid_->addWidget(row.editor, line, 1);
    if (hasUsefulDefault(field)) {
        row.reset = iconButton("reset", tr("Reset %1 to its default").arg(name));
        row.reset->setObjectName(row.editor->objectName() + ".reset");
        row.reset->setFixedSize(grid_->columnMinimumWidth(2), 20);
        row.reset->setFocusPolicy(Qt::TabFocus);
        grid_->addWidget(row.reset, line, 2);
        connect(row.reset, &QToolButton::clicked, this, [this, row, name] {
            apply(row, tr("Reset %1").arg(name), [&](const Scalar& /*old*/) { return defaultOf(row); }, {});
        });
    }
    rows_.push_back(row);
}

void Form::makeEditor(Row& row, bool asChoice) {
    const QString name = toQt(row.field->label);
    FieldEditor* old = std::exchange(row.editor, makeFieldEditor(*row.field, row.asChoice = asChoice));
    row.editor->setObjectName(toQt(row.path.text()));
    row.editor->setToolTip(row.label->toolTip());
    for (QWidget* control : row.editor->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        control->setAccessibleName(name);
    connect(row.editor, &FieldEditor::edited, this,
            [this, row, name](const FieldEditor::Change& change, Gesture gesture) {
                apply(row, tr("Change %1").arg(name), change, gesture);
            });
    connect(row.editor, &FieldEditor::cancelled, &document_, &Document::cancel);
    if (old) {
        delete grid_->replaceWidget(old, row.editor);
        setTabOrder(old, row.editor);
        old->hide();
        old->deleteLater();
        row.editor->show();
    }
}

std::vector<Choice> Form::choicesFor(const Field& field) const {
    const Level& level = *document_.level();
    std::vector<Choice> choices = subject_.choices ? subject_.choices(level, field) : std::vector<Choice>();
    if (!choices.empty())
        return choices;
    for (const Option& option : field.type->options)
        choices.push_back({countOf(choices), toQt(option.label)});
    if (field.target.empty())
        return choices;
    if (field.mayBeEmpty)
        choices.push_back({Id{}, tr("None")});
    const Field& list = *level.type().field(field.target);
    for (int index = 0; index < list.type->size(list.of(level.record())); ++index) {
        const void* item = list.type->at(list.of(level.record()), index);
        const Id id = *scalarOf<Id>(*list.type->item, item, "id");
        choices.push_back({id, toQt(scalarOf<std::string>(*list.type->item, item, "name").value_or(id.text))});
    }
    return choices;
}

Scalar Form::defaultOf(const Row& row) const {
    return row.field->type->get(row.path.find(*subject_.type, defaults_ ? defaults_.get() : subject_.type->defaults));
}

void Form::setDefaults(std::shared_ptr<const void> record) {
    defaults_ = std::move(record);
    refresh();
}

void Form::apply(const Row& row, const QString& text, const FieldEditor::Change& change, Gesture gesture) {
    if (!subject_.write)
        return;
    document_.edit(text, gesture, [&](Level& level) {
        subject_.write(level, [&](void* record) {
            void* value = row.path.edit(*subject_.type, record);
            row.field->type->set(value, change(row.field->type->get(value)));
        });
    });
}

void Form::refresh() {
    std::vector<const void*> records;
    subject_.read(*document_.level(), [&](const void* record) { records.push_back(record); });
    if (records.empty())
        return;
    setEnabled(subject_.write != nullptr);
    for (Row& row : rows_) {
        const bool applies = !row.field->applies || std::ranges::any_of(records, [&](const void* record) {
            return row.field->applies(row.owner.find(*subject_.type, record));
        });
        // What few records use takes no room until it has an effect.
        const bool shown = (applies || row.field->alwaysWritten) &&
                           (!subject_.shows || subject_.shows(*document_.level(), *row.field));
        for (QWidget* widget : std::initializer_list<QWidget*>{row.label, row.editor, row.reset})
            if (widget && widget->isHidden() == shown && (widget != row.reset || !shown))
                widget->setVisible(shown);
        if (!shown)
            continue;
        std::vector<Scalar> values;
        values.reserve(records.size());
        for (const void* record : records)
            values.push_back(row.field->type->get(row.path.find(*subject_.type, record)));
        // Whether there is a list to choose from may depend on the record.
        const std::vector<Choice> choices = choicesFor(*row.field);
        if (row.field->target.empty() && row.asChoice == choices.empty())
            makeEditor(row, !row.asChoice);
        row.editor->setChoices(choices);
        row.editor->showValues(values);
        if (row.field->applies)
            row.editor->setEnabled(applies);
        if (row.reset)
            row.reset->setVisible(std::ranges::count(values, defaultOf(row)) < countOf(values));
    }
}

} // namespace triptych
