#include "editor/modes/iso/fields_window.h"

#include "editor/modes/iso/values_form.h"
#include "editor/ui/inspector/form.h"
#include "editor/ui/item_list.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QToolButton>

namespace triptych::iso {
namespace {

QString titleFor(const IsoLevel& level, const FieldOwner& owner) {
    const Tileset* tileset = owner.kind == FieldOwner::Kind::Tiles ? level.tilesets.find(owner.id) : nullptr;
    const ObjectType* type = owner.kind == FieldOwner::Kind::Objects ? level.objectTypes.find(owner.id) : nullptr;
    return tileset ? FieldsWindow::tr("Custom Fields of the Tiles of %1").arg(toQt(tileset->name))
           : type  ? FieldsWindow::tr("Custom Fields of %1").arg(toQt(type->name))
           : owner.kind == FieldOwner::Kind::Layers ? FieldsWindow::tr("Custom Fields of Layers")
                                                    : FieldsWindow::tr("Custom Fields of the Level");
}

} // namespace

FieldsWindow::FieldsWindow(IsoEditor& editor, FieldOwner owner)
    : ToolWindow(editor.document(), editor, titleFor(editor.level(), owner)), editor_(editor), owner_(std::move(owner)),
      list_(makeItemList("fieldList", tr("Custom fields"), {})), choices_(new QLineEdit) {
    QToolButton* add = iconButton("add", tr("Add a field"));
    QToolButton* remove = iconButton("remove", tr("Remove the field, and every value of it"));
    add->setObjectName("addField");
    add->setText(tr("Add Field"));
    add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    remove->setObjectName("removeField");
    remove_ = remove;
    choices_->setObjectName("choices");
    choices_->setAccessibleName(tr("Choices"));
    choices_->setToolTip(plainTip(tr("The choices, with commas between them")));
    choices_->setPlaceholderText(tr("The choices, with commas between them"));
    form_ = new Form(editor.document(), subject());
    form_->layout()->setContentsMargins({});

    auto* buttons = new QHBoxLayout;
    buttons->addWidget(add);
    buttons->addStretch();
    buttons->addWidget(remove);
    auto* left = new QVBoxLayout;
    left->addWidget(list_);
    left->addLayout(buttons);
    QLabel* introduction = plainLabel(tr("A field holds something for your own game to read: a number, a text, a "
                                         "point, another object and so on. Press Add Field to make one."),
                                      "quiet");
    introduction->setWordWrap(true);
    introduction->setAlignment(Qt::AlignCenter);
    introduction->setMargin(24);
    introduction_ = introduction;
    auto* details = new QWidget;
    auto* right = new QVBoxLayout(details);
    right->setContentsMargins({});
    right->addWidget(form_);
    right->addWidget(choices_);
    right->addWidget(plainLabel(tr("Defaults"), "group"));
    right->addWidget(ValuesForm::ofDefaults(editor, [this] { return owner_; }));
    right->addStretch();
    details->findChild<QWidget*>("defineFields")->hide();
    auto* scroll = new QScrollArea;
    scroll->setWidget(details);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    details_ = scroll;
    auto* close = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* grid = new QGridLayout(this);
    grid->addLayout(left, 0, 0, 2, 1);
    grid->addWidget(scroll, 0, 1);
    grid->addWidget(introduction, 0, 1);
    grid->addWidget(close, 1, 1);
    grid->setColumnStretch(0, 2);
    grid->setColumnStretch(1, 3);
    resize(620, 440);

    connect(close, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(add, &QToolButton::clicked, this, &FieldsWindow::addField);
    connect(remove, &QToolButton::clicked, this, [this] {
        editor_.edit(tr("Remove field"), {}, [&](IsoLevel& level) { removeField(level, owner_, current_); });
    });
    connect(choices_, &QLineEdit::editingFinished, this, [this] {
        if (choices_->isModified())
            changeField(tr("Change choices"), [&](CustomField& field) {
                field.choices = {};
                for (const QString& typed : choices_->text().split(','))
                    if (const std::string choice = typed.trimmed().toStdString();
                        !choice.empty() && std::ranges::count(field.choices, choice) == 0)
                        field.choices.append(choice);
            });
    });
    onRowChosen(list_, [this](int index) {
        current_ = index;
        refresh();
    });
    connect(&editor.document(), &Document::changed, this, &FieldsWindow::refresh);
    list_->setFocusPolicy(Qt::StrongFocus);
    refresh();
}

Subject FieldsWindow::subject() {
    return {{},
            &typeOf<CustomField>(),
            [this](const Level& level, const auto& visit) {
                // The level keeps the list alive.
                if (const CustomFields all = owner_.definitions(asIso(level)); current_ < all.size())
                    visit(&all[current_]);
            },
            [this](Level& level, const auto& change) {
                if (const CustomFields all = owner_.definitions(asIso(level)); current_ < all.size()) {
                    CustomField field = all[current_];
                    change(&field);
                    redefineField(static_cast<IsoLevel&>(level), owner_, current_, field);
                }
            }};
}

void FieldsWindow::changeField(const QString& text, const std::function<void(CustomField&)>& change) {
    editor_.edit(text, {}, [&](IsoLevel& level) {
        subject().write(level, [&](void* field) { change(*static_cast<CustomField*>(field)); });
    });
}

void FieldsWindow::addField() {
    list_->setFocus(); // so that a half-typed name counts for the field that it was typed for
    const CustomFields all = owner_.definitions(editor_.level());
    std::string key;
    for (int number = all.size() + 1; key.empty() || std::ranges::count(all, key, &CustomField::key) > 0; ++number)
        key = std::string("field").append(std::to_string(number));
    current_ = all.size();
    editor_.edit(tr("Add field"), {}, [&](IsoLevel& level) {
        owner_.editDefinitions(level, [&](CustomFields& definitions) { definitions.append({key}); });
    });
    auto* name = form_->findChild<QWidget*>("key")->findChild<QLineEdit*>();
    name->setFocus();
    name->selectAll();
}

void FieldsWindow::refresh() {
    const CustomFields all = owner_.definitions(editor_.level());
    current_ = std::clamp(current_, 0, std::max(0, all.size() - 1));
    syncRows(list_, listed_, all, current_, [](QListWidgetItem& item, const CustomField& field, int /*row*/) {
        const QString kind = toQt(typeOf<ValueKind>().options[static_cast<std::size_t>(field.kind)].label);
        item.setText((field.list ? tr("%1 (list: %2)") : tr("%1 (%2)")).arg(toQt(field.key), kind));
    });
    form_->setSubject(subject());
    details_->setVisible(!all.empty());
    introduction_->setVisible(all.empty());
    remove_->setEnabled(!all.empty());
    choices_->setVisible(!all.empty() && all[current_].kind == ValueKind::Choice);
    if (!all.empty())
        choices_->setText(toQt(join({all[current_].choices.begin(), all[current_].choices.end()}, ", ")));
}

} // namespace triptych::iso
