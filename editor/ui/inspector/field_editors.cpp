#include "editor/ui/inspector/field_editors.h"

#include "editor/ui/dialogs.h"
#include "editor/ui/inspector/number_box.h"
#include "editor/ui/theme.h"
#include "runtime/gl/images.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace triptych {

FieldEditor::FieldEditor() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void FieldEditor::set(const Scalar& value, Gesture gesture) {
    Q_EMIT edited([value](const Scalar& /*old*/) { return value; }, gesture);
}

void FieldEditor::addControl(QWidget* control, int stretch) {
    static_cast<QBoxLayout*>(layout())->addWidget(control, stretch);
    // After a click on one of these, Space should still pan or jump, not press it again.
    if (control->inherits("QAbstractButton") || control->inherits("QComboBox"))
        control->setFocusPolicy(Qt::TabFocus);
    if (!focusProxy())
        setFocusProxy(control);
}

namespace {

/// What all the values have in common, if anything.
template <class Read>
auto common(const std::vector<Scalar>& values, Read read) -> std::optional<decltype(read(values.front()))> {
    const auto first = read(values.front());
    return std::ranges::all_of(values, [&](const Scalar& value) { return read(value) == first; }) ? std::optional(first)
                                                                                                  : std::nullopt;
}

template <class T>
std::optional<T> common(const std::vector<Scalar>& values) {
    return common(values, [](const Scalar& value) { return std::get<T>(value); });
}

/// Lets the wheel scroll the inspector, unless the control has the focus.
template <class Control>
class Steady : public Control {
public:
    Steady() { this->setFocusPolicy(Qt::StrongFocus); }

private:
    void wheelEvent(QWheelEvent* event) override { this->hasFocus() ? Control::wheelEvent(event) : event->ignore(); }
};

class FlagEditor final : public FieldEditor {
public:
    FlagEditor() {
        connect(box_, &QCheckBox::clicked, this, [this](bool checked) { set(checked); });
    }
    void showValues(const std::vector<Scalar>& values) override {
        const std::optional<bool> value = common<bool>(values);
        box_->setCheckState(!value ? Qt::PartiallyChecked : *value ? Qt::Checked : Qt::Unchecked);
        box_->setTristate(!value);
    }

private:
    QCheckBox* box_ = add(new QCheckBox);
};

class NumberEditor final : public FieldEditor {
public:
    explicit NumberEditor(const Field& field)
        : whole_(field.type->kind == Kind::Integer), box_(new NumberBox(field, whole_)) {
        const bool slides = field.sliderMaximum > field.sliderMinimum;
        setFocusProxy(box_);
        if (slides)
            addSlider(field);
        if (slides)
            box_->setFixedWidth(std::max(box_->sizeHint().width(), fontMetrics().horizontalAdvance("0000000000") + 12));
        add(box_, slides ? 0 : 1);
        connect(box_, &NumberBox::entered, this,
                [this](double value, bool stepped) { enter(value, stepped ? gesture_ : Gesture{}); });
        connect(box_, &NumberBox::editingFinished, this, [this] { gesture_ = Gesture::begin(); });
    }

    void showValues(const std::vector<Scalar>& values) override {
        const std::optional<double> value =
            common(values, [&](const Scalar& one) { return whole_ ? std::get<int>(one) : std::get<double>(one); });
        box_->setValue(value);
        if (slider_ && value) {
            const QSignalBlocker quiet(slider_);
            slider_->setValue(roundToInt(*value / box_->step()));
        }
    }

private:
    void addSlider(const Field& field) {
        slider_ = add(new Steady<QSlider>);
        slider_->setOrientation(Qt::Horizontal);
        slider_->setRange(roundToInt(field.sliderMinimum / box_->step()),
                          roundToInt(field.sliderMaximum / box_->step()));
        slider_->setPageStep(std::max(1, (slider_->maximum() - slider_->minimum()) / 10));
        slider_->setMinimumWidth(40);
        slider_->installEventFilter(this);
        connect(slider_, &QSlider::valueChanged, this, [this](int position) {
            if (!abandoned_)
                enter(position / std::round(1 / box_->step()), gesture_);
        });
    }

    bool eventFilter(QObject* /*slider*/, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonPress || event->type() == QEvent::FocusIn)
            gesture_ = Gesture::begin();
        if (event->type() == QEvent::MouseButtonRelease)
            abandoned_ = false;
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
            slider_->isSliderDown()) {
            abandoned_ = true;
            slider_->setSliderDown(false);
            Q_EMIT cancelled(gesture_);
            return true;
        }
        return abandoned_ && event->type() == QEvent::MouseMove;
    }

    void enter(double value, Gesture gesture) { set(whole_ ? Scalar(roundToInt(value)) : Scalar(value), gesture); }

    bool whole_;
    NumberBox* box_;
    QSlider* slider_ = nullptr;
    Gesture gesture_ = Gesture::begin();
    bool abandoned_ = false;
};

/// Each axis is set alone, so that several things can be lined up.
template <class Point>
class PointEditor final : public FieldEditor {
public:
    explicit PointEditor(const Field& field) {
        for (int axis = 0; axis < 2; ++axis) {
            NumberBox* box = boxes_[toIndex(axis)] = add(new NumberBox(field, std::is_same_v<Point, IVec2>));
            connect(box, &NumberBox::entered, this, [this, axis](double value, bool stepped) {
                const auto change = [=](Scalar point) {
                    std::get<Point>(point)[axis] = static_cast<typename Point::value_type>(value);
                    return point;
                };
                Q_EMIT edited(change, stepped ? gesture_ : Gesture{});
            });
            connect(box, &NumberBox::editingFinished, this, [this] { gesture_ = Gesture::begin(); });
        }
    }
    void showValues(const std::vector<Scalar>& values) override {
        for (int axis = 0; axis < 2; ++axis)
            boxes_[toIndex(axis)]->setValue(
                common(values, [&](const Scalar& one) -> double { return std::get<Point>(one)[axis]; }));
    }

private:
    std::array<NumberBox*, 2> boxes_{};
    Gesture gesture_ = Gesture::begin();
};

/// Text, or a seed: no number box holds all of a seed's digits.
class WordsEditor final : public FieldEditor {
public:
    explicit WordsEditor(Kind kind) : kind_(kind) {
        constexpr int longest = 2000;
        line_->setMaxLength(longest);
        line_->installEventFilter(this);
        connect(line_, &QLineEdit::editingFinished, this, &WordsEditor::finish);
    }
    void showValues(const std::vector<Scalar>& values) override {
        const auto text = common(values, [&](const Scalar& one) {
            return kind_ == Kind::Seed ? std::to_string(std::get<Seed>(one).value)
                   : kind_ == Kind::Id ? std::get<Id>(one).text
                                       : std::get<std::string>(one);
        });
        line_->setPlaceholderText(text ? QString() : FieldEditor::tr("Mixed"));
        if (const QString next = toQt(text.value_or("")); std::exchange(shown_, next) != next)
            revert();
    }

private:
    void revert() {
        line_->setText(shown_);
        line_->setCursorPosition(0);
    }
    bool eventFilter(QObject* /*line*/, QEvent* event) override {
        if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            revert();
        return line_->text() == shown_ && asksForHistory(*event);
    }
    void finish() {
        if (line_->text() == shown_)
            return;
        const std::string text = line_->text().toStdString();
        if (kind_ != Kind::Seed)
            set(kind_ == Kind::Id ? Scalar(Id{text}) : Scalar(text));
        else if (const std::optional<Seed> seed = Seed::parse(line_->text().trimmed().toStdString()))
            set(*seed);
        revert();
    }

    Kind kind_;
    QLineEdit* line_ = add(new QLineEdit);
    QString shown_;
};

class ChoiceEditor final : public FieldEditor {
public:
    ChoiceEditor() {
        box_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box_->setMinimumContentsLength(4);
        box_->setIconSize({24, 18});
        connect(box_, &QComboBox::activated, this, [this](int index) { set(Scalar(choices_[toIndex(index)].value)); });
    }
    void setChoices(const std::vector<Choice>& choices) override {
        const auto same = [](const Choice& a, const Choice& b) {
            return a.value == b.value && a.text == b.text && a.icon.cacheKey() == b.icon.cacheKey();
        };
        if (std::ranges::equal(choices, choices_, same))
            return;
        choices_ = choices;
        box_->clear();
        for (const Choice& choice : choices_)
            box_->addItem(choice.icon, choice.text);
    }
    void showValues(const std::vector<Scalar>& values) override {
        const std::optional<Scalar> value = common(values, [](const Scalar& one) { return one; });
        const auto found = value ? std::ranges::find(choices_, *value, &Choice::value) : choices_.end();
        box_->setPlaceholderText(value ? FieldEditor::tr("Missing") : FieldEditor::tr("Mixed"));
        box_->setCurrentIndex(found == choices_.end() ? -1 : static_cast<int>(found - choices_.begin()));
    }

private:
    QComboBox* box_ = add(new Steady<QComboBox>);
    std::vector<Choice> choices_;
};

class ColourEditor final : public FieldEditor {
public:
    ColourEditor() { connect(button_, &QPushButton::clicked, this, &ColourEditor::choose); }
    void showValues(const std::vector<Scalar>& values) override {
        colour_ = toQt(std::get<Colour>(values.front()));
        QPixmap swatch(button_->iconSize());
        swatch.fill(colour_);
        button_->setIcon(swatch);
        button_->setText(common<Colour>(values) ? colour_.name() : FieldEditor::tr("Mixed"));
    }

private:
    void choose() {
        const Gesture gesture = Gesture::begin();
        QColorDialog dialog(colour_, window());
        connect(&dialog, &QColorDialog::currentColorChanged, this,
                [&](const QColor& colour) { set(fromQt(colour), gesture); });
        if (dialog.exec() != QDialog::Accepted)
            Q_EMIT cancelled(gesture);
    }

    QPushButton* button_ = add(new QPushButton);
    QColor colour_;
};

/// For an image, or for any other file.
template <class File>
class FileEditor final : public FieldEditor {
public:
    FileEditor() {
        button_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button_->setAutoDefault(false);
        connect(button_, &QPushButton::clicked, this, [this] {
            const QString path =
                std::is_same_v<File, ImageFile> ? Dialogs::imageToOpen(window()) : Dialogs::fileToLink(window());
            if (!path.isEmpty())
                set(File{imageFileAt(path).path});
        });
    }
    void showValues(const std::vector<Scalar>& values) override {
        const auto file = common(values, [](const Scalar& one) { return ImageFile{std::get<File>(one).path}; });
        name_ = !file                ? FieldEditor::tr("Mixed")
                : file->path.empty() ? FieldEditor::tr("Choose…")
                : file->builtin()    ? FieldEditor::tr("Built in")
                                     : QFileInfo(toQt(file->path)).fileName();
        button_->setToolTip(plainTip(file && !file->builtin() ? toQt(file->path) : QString()));
        resizeEvent(nullptr);
    }

private:
    void resizeEvent(QResizeEvent* /*event*/) override {
        button_->setText(withoutMnemonics(fontMetrics().elidedText(name_, Qt::ElideMiddle, width() - 16)));
    }

    QPushButton* button_ = add(new QPushButton);
    QString name_;
};

} // namespace

FieldEditor* makeFieldEditor(const Field& field, bool asChoice) {
    switch (asChoice ? Kind::Choice : field.type->kind) {
    case Kind::Flag:
        return new FlagEditor;
    case Kind::Integer:
    case Kind::Number:
        return new NumberEditor(field);
    case Kind::IntPoint:
        return new PointEditor<IVec2>(field);
    case Kind::Point:
        return new PointEditor<Vec2>(field);
    case Kind::Choice:
        return new ChoiceEditor;
    case Kind::Colour:
        return new ColourEditor;
    case Kind::Image:
        return new FileEditor<ImageFile>;
    case Kind::File:
        return new FileEditor<LinkedFile>;
    default:
        return new WordsEditor(field.type->kind);
    }
}

} // namespace triptych
