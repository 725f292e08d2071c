#include "editor/modes/iso/values_form.h"

#include "editor/modes/iso/fields_window.h"
#include "editor/modes/iso/tools.h"
#include "editor/modes/iso/value_scalars.h"
#include "editor/ui/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace triptych::iso {
namespace {

/// More items than this are kept, but get no rows.
constexpr int mostItemRows = 64;
constexpr QSize buttonSize{22, 20};

bool isPickedInView(ValueKind kind) {
    return kind == ValueKind::Point || kind == ValueKind::Path || kind == ValueKind::Reference;
}

Node withItem(const Node& list, Node item) {
    Node::Array items = itemsOf(list);
    items.push_back(std::move(item));
    return {std::move(items)};
}

} // namespace

Node ValuesForm::Slot::in(const AnyValue& values) const {
    const Node whole = field.valueIn(values);
    const Node::Array items = itemsOf(whole);
    return item < 0 ? whole : item < countOf(items) ? items[toIndex(item)] : field.blankItem();
}

void ValuesForm::Slot::change(AnyValue& values, const std::function<Node(const Node&)>& how) const {
    Node::Array items = itemsOf(field.valueIn(values));
    if (item >= countOf(items))
        return;
    if (item >= 0) {
        items[toIndex(item)] = how(items[toIndex(item)]);
        std::erase_if(items, [](const Node& one) { return one.as<std::nullptr_t>() != nullptr; });
    }
    values.setMember(field.key, item < 0 ? how(field.valueIn(values)) : Node{std::move(items)});
}

ValuesForm::ValuesForm(IsoEditor& editor, Source source) : editor_(editor), source_(std::move(source)) {
    setProperty("fullWidth", true);
    QToolButton* define = iconButton("field", tr("Define fields of your own, for your game to read."));
    define->setObjectName("defineFields");
    define->setText(tr("Custom Fields…"));
    define->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    define->setFocusPolicy(Qt::TabFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(define_ = define, 0, Qt::AlignLeft);
    connect(define, &QToolButton::clicked, this, [this] {
        for (FieldsWindow* open : window()->findChildren<FieldsWindow*>())
            open->close();
        if (const std::optional<FieldOwner> owner = source_.owner())
            (new FieldsWindow(editor_, *owner))->show();
    });
    connect(&editor, &IsoEditor::stateChanged, this, &ValuesForm::refresh);
    connect(&editor.document(), &Document::changed, this, &ValuesForm::refresh);
    refresh();
}

ValuesForm* ValuesForm::ofDefaults(IsoEditor& editor, const std::function<FieldOwner()>& owner) {
    const auto defaultsOf = [](const CustomFields& definitions) {
        AnyValue values;
        for (const CustomField& field : definitions)
            values.setMember(field.key, field.initial.node());
        return values;
    };
    const auto writer = [owner, defaultsOf]() -> Writer {
        return [whose = owner(), defaultsOf](IsoLevel& level, const std::function<void(AnyValue&)>& change) {
            whose.editDefinitions(level, [&](CustomFields& definitions) {
                AnyValue values = defaultsOf(definitions);
                change(values);
                definitions.editEach([&](CustomField& field) {
                    field.initial = AnyValue(values.member(field.key) ? *values.member(field.key) : Node{});
                });
            });
        };
    };
    return new ValuesForm(editor, {owner,
                                   [owner, defaultsOf](const IsoLevel& level) {
                                       return std::vector{defaultsOf(owner().definitions(level))};
                                   },
                                   writer});
}

void ValuesForm::refresh() {
    const std::optional<FieldOwner> owner = source_.owner();
    const CustomFields definitions = owner ? owner->definitions(editor_.level()) : CustomFields();
    const std::vector<AnyValue> all = definitions.empty() ? std::vector<AnyValue>() : source_.read(editor_.level());
    define_->setVisible(owner.has_value() && !window()->inherits("QDialog"));
    std::vector<std::pair<CustomField, int>> shape;
    for (CustomField field : all.empty() ? CustomFields() : definitions) {
        const int items = field.list ? std::min(mostItemRows, countOf(itemsOf(field.valueIn(all.front())))) : -1;
        field.initial = {}; // which may change under a row that is being typed in
        shape.emplace_back(std::move(field), items);
    }
    if (shape != shape_)
        rebuild(shape);
    for (Row& row : rows_) {
        row.slot.field = *std::ranges::find(definitions, row.slot.field.key, &CustomField::key);
        std::vector<Scalar> values;
        std::ranges::transform(all, std::back_inserter(values),
                               [&](const AnyValue& one) { return toScalar(row.slot.field.kind, row.slot.in(one)); });
        row.clear->setVisible(row.slot.item >= 0 || std::ranges::any_of(all, [&](const AnyValue& one) {
                                  return one.member(row.slot.field.key) != nullptr;
                              }));
        if (row.editor) {
            row.editor->setChoices(choicesFor(row.slot.field, values));
            row.editor->showValues(values);
        } else {
            static_cast<QLabel*>(row.pathLabel)->setText(tr("Points: %1").arg(std::get<int>(values.front())));
        }
    }
}

std::vector<Choice> ValuesForm::choicesFor(const CustomField& field, const std::vector<Scalar>& held) const {
    std::vector<Choice> choices;
    for (const std::string& choice : field.kind == ValueKind::Choice ? field.choices : List<std::string>())
        choices.push_back({choice, toQt(choice)});
    if (field.kind == ValueKind::Reference ||
        (field.kind == ValueKind::Choice && held.front() == Scalar(std::string())))
        choices.push_back({std::string(), tr("None")});
    if (field.kind != ValueKind::Reference)
        return choices;
    // Objects that have a name. Any other is picked in the view.
    constexpr int mostListed = 200;
    for (const Placed& placed : editor_.scene().world().objects())
        if (const Object& object = *placed.object;
            held.front() == Scalar(object.id.text) || (!object.name.empty() && countOf(choices) < mostListed))
            choices.push_back(
                {object.id.text, tr("%1 at %2, %3")
                                     .arg(toQt(placed.name()), QString::number(floorToInt(object.position.x)),
                                          QString::number(floorToInt(object.position.y)))});
    return choices;
}

void ValuesForm::rebuild(const std::vector<std::pair<CustomField, int>>& shape) {
    shape_ = shape;
    rows_.clear();
    if (body_) {
        body_->hide();
        body_->setParent(nullptr);
        body_->deleteLater();
    }
    body_ = new QWidget;
    grid_ = new QGridLayout(body_);
    grid_->setContentsMargins({});
    grid_->setHorizontalSpacing(2);
    grid_->setVerticalSpacing(3);
    grid_->setColumnMinimumWidth(0, fontMetrics().horizontalAdvance('c') * 15 + 2);
    grid_->setColumnStretch(1, 1);
    grid_->setColumnMinimumWidth(3, buttonSize.width());
    for (const auto& [field, items] : shape) {
        const QString key = toQt(field.key);
        if (!field.list) {
            addRow({field}, key);
            continue;
        }
        QLabel* label = plainLabel(key);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        grid_->addWidget(label, grid_->rowCount(), 0, 1, 2);
        addButton(3, "add", key + ".add", tr("Add an item to %1").arg(key),
                  [this, name = field.key] { addItem(name); });
        for (int item = 0; item < items; ++item)
            addRow({field, item}, QString("  %1").arg(item + 1));
    }
    static_cast<QBoxLayout*>(layout())->insertWidget(0, body_);
    body_->show();
}

void ValuesForm::addItem(const std::string& key) {
    const CustomFields all = source_.owner().value_or(FieldOwner{}).definitions(editor_.level());
    const auto field = std::ranges::find(all, key, &CustomField::key);
    if (field == all.end())
        return;
    int added = 0;
    apply(toQt(key), {}, [&](AnyValue& values) {
        added = countOf(itemsOf(field->valueIn(values)));
        values.setMember(key, withItem(field->valueIn(values), field->blankItem()));
    });
    if (isPickedInView(field->kind))
        pickInView({*field, added});
}

QWidget* ValuesForm::addButton(int column, const char* icon, const QString& name, const QString& tip,
                               const std::function<void()>& clicked) {
    QToolButton* button = iconButton(icon, tip);
    button->setObjectName("values." + name);
    button->setFixedSize(buttonSize);
    button->setFocusPolicy(Qt::TabFocus);
    grid_->addWidget(button, grid_->rowCount() - 1, column);
    connect(button, &QToolButton::clicked, this, clicked);
    return button;
}

void ValuesForm::addRow(const Slot& slot, const QString& label) {
    const ValueKind kind = slot.field.kind;
    const QString key = toQt(slot.field.key);
    const QString name = slot.item < 0 ? key : key + '.' + QString::number(slot.item);
    const std::size_t index = rows_.size();
    Row row{slot};
    if (kind == ValueKind::Path)
        row.pathLabel = plainLabel({}, "quiet");
    else
        row.editor = makeFieldEditor(editedAs(kind), kind == ValueKind::Choice || kind == ValueKind::Reference);
    QWidget* control = row.editor ? row.editor : row.pathLabel;
    control->setObjectName("values." + name);
    for (QWidget* part : control->findChildren<QWidget*>(Qt::FindDirectChildrenOnly))
        part->setAccessibleName(name);
    QLabel* caption = plainLabel(label);
    caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    caption->setToolTip(plainTip(key));
    const int line = grid_->rowCount();
    const bool pickable = isPickedInView(kind);
    grid_->addWidget(caption, line, 0);
    grid_->addWidget(control, line, 1, 1, pickable ? 1 : 2);
    // A row that has been replaced may still finish an edit, and must then do nothing.
    const auto changeSlot = [this, index, key, body = body_](Gesture gesture,
                                                             const std::function<Node(const Node&)>& how) {
        if (body == body_)
            apply(key, gesture, [how, now = rows_[index].slot](AnyValue& values) { now.change(values, how); });
    };
    if (pickable)
        addButton(2, "eyedropper", name + ".pick", tr("Choose %1 in the view").arg(key),
                  [this, index] { pickInView(rows_[index].slot); });
    row.clear = addButton(3, slot.item < 0 ? "reset" : "remove", name + ".clear",
                          (slot.item < 0 ? tr("Reset %1 to its default") : tr("Remove this item from %1")).arg(key),
                          [changeSlot] { changeSlot({}, [](const Node& /*old*/) { return Node{}; }); });
    if (row.editor) {
        connect(row.editor, &FieldEditor::edited, this,
                [changeSlot, kind](const FieldEditor::Change& change, Gesture gesture) {
                    changeSlot(gesture, [&](const Node& old) { return toNode(change(toScalar(kind, old))); });
                });
        connect(row.editor, &FieldEditor::cancelled, &editor_.document(), &Document::cancel);
    }
    rows_.push_back(std::move(row));
}

void ValuesForm::apply(const QString& key, Gesture gesture, const std::function<void(AnyValue&)>& change) {
    editor_.edit(tr("Change %1").arg(key), gesture, [&](IsoLevel& level) { source_.writer()(level, change); });
}

void ValuesForm::pickInView(const Slot& slot) {
    const ValueKind kind = slot.field.kind;
    const QString key = toQt(slot.field.key);
    const QString hint = kind == ValueKind::Path
                             ? tr("Click each point of %1, then press Esc. Ctrl places off the grid.")
                         : kind == ValueKind::Point ? tr("Click the place for %1. Ctrl places off the grid.")
                                                    : tr("Click the object for %1.");
    // It outlives this form if the inspector moves on.
    auto picked = [editor = &editor_, slot, kind, text = tr("Change %1").arg(key), write = source_.writer(),
                   gesture = Gesture::begin(), path = Node{Node::Array()}](const Hit& hit) mutable {
        path = withItem(path, nodeOf(hit.position));
        const Node value = hit.object                ? Node{hit.object->object->id.text}
                           : kind == ValueKind::Path ? path
                                                     : nodeOf(hit.position);
        editor->edit(text, gesture, [&](IsoLevel& level) {
            write(level, [&](AnyValue& values) {
                slot.change(values, [&](const Node& /*old*/) -> const Node& { return value; });
            });
        });
        return kind == ValueKind::Path;
    };
    editor_.useOnce(makePickTool(editor_, hint.arg(key), kind == ValueKind::Reference, std::move(picked)));
}

} // namespace triptych::iso
