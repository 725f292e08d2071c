#include "editor/modes/iso/objects_panel.h"

#include "editor/modes/iso/thumbnails.h"
#include "editor/ui/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListView>

namespace triptych::iso {

class ObjectsPanel::Model final : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    /// Every word must be found. Scenery comes last, since there is much of it and it is seldom looked for.
    void fill(const World& world, const QStringList& words) {
        beginResetModel();
        world_ = world;
        icons_.clear();
        found.clear();
        for (const Placed& placed : world.objects()) {
            const QString text = words.empty() ? QString() : toQt(searchedText(world.level(), placed));
            if (std::ranges::all_of(words,
                                    [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
                found.push_back(&placed);
        }
        std::stable_partition(found.begin(), found.end(), [](const Placed* placed) {
            return placed->role() != Role::Scenery || placed->zone() || !placed->object->name.empty();
        });
        endResetModel();
    }
    [[nodiscard]] bool shows(const World& world) const { return world_ && &world_->index() == &world.index(); }
    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return countOf(found); }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const Placed& placed = *found[toIndex(index.row())];
        const IVec2 cell = floorToInt(placed.object->position);
        if (role == Qt::DisplayRole)
            return ObjectsPanel::tr("%1 at %2, %3")
                .arg(toQt(placed.name()).simplified(), QString::number(cell.x), QString::number(cell.y));
        if (role != Qt::DecorationRole || !placed.type || !world_)
            return {};
        return icons_.contains(placed.type) ? icons_[placed.type]
                                            : icons_[placed.type] = typeIcon(world_->level(), *placed.type);
    }

    std::vector<const Placed*> found;

private:
    static std::string searchedText(const IsoLevel& level, const Placed& placed) {
        const Object& object = *placed.object;
        return join({object.name, placed.type ? placed.type->name : object.type.text,
                     typeOf<Role>().options[static_cast<std::size_t>(placed.role())].label.str(), object.text,
                     placed.layer == groundLayer ? "" : level.layers[placed.layer].name,
                     object.values.empty() ? "" : object.values.text()},
                    "\n");
    }

    /// Keeps alive what `found` points at.
    std::optional<World> world_;
    mutable QHash<const ObjectType*, QIcon> icons_;
};

ObjectsPanel::ObjectsPanel(IsoEditor& editor)
    : editor_(editor), search_(new QLineEdit), count_(plainLabel({}, "quiet")), list_(new QListView),
      model_(new Model(this)), lull_(new QTimer(this)) {
    search_->setObjectName("objectSearch");
    search_->setAccessibleName(tr("Search objects"));
    search_->setPlaceholderText(tr("Search names, types and values"));
    search_->setClearButtonEnabled(true);
    list_->setObjectName("objectList");
    list_->setAccessibleName(tr("Objects"));
    list_->setModel(model_);
    list_->setUniformItemSizes(true);
    list_->setIconSize({18, 18});
    list_->setStyleSheet("QListView::item { padding: 0 3px; }");
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMinimumHeight(48);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 6, 0);
    top->addWidget(search_, 1);
    top->addWidget(count_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addLayout(top);
    column->addWidget(list_);

    lull_->setSingleShot(true);
    lull_->setInterval(120);
    connect(lull_, &QTimer::timeout, this, &ObjectsPanel::refill);
    connect(search_, &QLineEdit::textChanged, this, &ObjectsPanel::refill);
    connect(search_, &QLineEdit::returnPressed, this, [this] { list_->setCurrentIndex(model_->index(0)); });
    connect(list_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ObjectsPanel::choose);
    connect(&editor, &IsoEditor::stateChanged, this, &ObjectsPanel::showSelection);
    connect(&editor.document(), &Document::changed, this, [this] {
        if (isVisible() && !model_->shows(editor_.scene().world()))
            lull_->start();
    });
}

void ObjectsPanel::showEvent(QShowEvent* /*event*/) {
    refill();
}

void ObjectsPanel::refill() {
    const int scrolled = list_->indexAt({1, 1}).row();
    choosing_ = true;
    model_->fill(editor_.scene().world(), search_->text().split(' ', Qt::SkipEmptyParts));
    choosing_ = false;
    list_->scrollTo(model_->index(scrolled), QAbstractItemView::PositionAtTop);
    count_->setText(locale().toString(countOf(model_->found)));
    showSelection();
}

void ObjectsPanel::showSelection() {
    if (choosing_ || !isVisible())
        return;
    const auto selected = [&](int row) {
        return row < countOf(model_->found) && editor_.selection().contains(model_->found[toIndex(row)]->object->id);
    };
    QItemSelection rows;
    for (int first = 0, end = 0; !editor_.selection().empty() && first < countOf(model_->found); first = ++end) {
        while (selected(end))
            ++end;
        if (end > first)
            rows.select(model_->index(first), model_->index(end - 1));
    }
    choosing_ = true;
    list_->selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    choosing_ = false;
    if (editor_.selection().size() == 1 && !rows.empty())
        list_->scrollTo(rows.front().topLeft());
}

void ObjectsPanel::choose() {
    if (std::exchange(choosing_, true))
        return;
    std::set<Id> ids;
    for (const QModelIndex& index : list_->selectionModel()->selectedIndexes())
        ids.insert(model_->found[toIndex(index.row())]->object->id);
    if (const std::optional<Vec2> point = ids.size() == 1 ? editor_.reveal(Place{*ids.begin()}) : std::nullopt)
        Q_EMIT editor_.lookAt(*point);
    else
        editor_.select(std::move(ids));
    choosing_ = false;
}

} // namespace triptych::iso
