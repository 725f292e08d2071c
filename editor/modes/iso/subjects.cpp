// What the inspector shows of the things in hand.
#include "editor/modes/iso/animation_control.h"
#include "editor/modes/iso/editor.h"
#include "editor/modes/iso/thumbnails.h"
#include "editor/modes/iso/values_form.h"

#include <QBoxLayout>

namespace triptych::iso {
namespace {

bool among(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, key) > 0;
}

/// Null unless the selected objects are all of one type.
const ObjectType* typeOfSelection(const IsoEditor& editor) {
    std::set<Id> types;
    for (const Object& object : editor.level().objects)
        if (editor.selection().contains(object.id))
            types.insert(object.type);
    return types.size() == 1 ? editor.level().objectTypes.find(*types.begin()) : nullptr;
}

/// The values of a subject's records. `subjectOf` is asked each time, since the selection changes under the form.
template <class Record>
QWidget* valuesFormFor(IsoEditor& editor, const std::function<Subject()>& subjectOf,
                       std::function<std::optional<FieldOwner>()> owner) {
    return new ValuesForm(
        editor, {std::move(owner),
                 [subjectOf](const IsoLevel& level) {
                     std::vector<AnyValue> all;
                     subjectOf().read(
                         level, [&](const void* record) { all.push_back(static_cast<const Record*>(record)->values); });
                     return all;
                 },
                 [subjectOf] {
                     return [subject = subjectOf()](IsoLevel& level, const std::function<void(AnyValue&)>& change) {
                         subject.write(level, [&](void* record) { change(static_cast<Record*>(record)->values); });
                     };
                 }});
}

Subject objectsSubject(IsoEditor& editor) {
    const int count = countOf(editor.selection());
    const ObjectType* type = typeOfSelection(editor);
    Subject subject = itemsSubject(count != 1 ? IsoEditor::tr("%1 objects").arg(count)
                                   : type     ? toQt(type->name)
                                              : IsoEditor::tr("Object"),
                                   &IsoLevel::objects, editor.selection());
    if (std::ranges::any_of(editor.scene().world().objects(), [&](const Placed& placed) {
            return editor.level().locked(placed.layer) && editor.selection().contains(placed.object->id);
        })) {
        subject.title = IsoEditor::tr("%1 (locked)").arg(subject.title);
        subject.write = nullptr;
    }
    subject.choices = [](const Level& level, const Field& field) {
        if (field.key != "layer")
            return std::vector<Choice>();
        std::vector<Choice> layers{{Id{}, IsoEditor::tr("Ground")}};
        for (const Layer& layer : asIso(level).layers)
            layers.push_back({layer.id, toQt(layer.name)});
        return layers;
    };
    subject.shows = [id = type ? type->id : Id{}](const Level& level, const Field& field) {
        const ObjectType* shown = asIso(level).objectTypes.find(id);
        const Role role = shown ? shown->role : Role::Scenery;
        return field.key == "open"    ? shown && shown->zone
               : field.key == "text"  ? role == Role::Sign
               : field.key == "level" ? role == Role::Exit
               : among(field.key, {"speed", "loop"})
                   ? role == Role::Patrol
                   : field.key != "facing" || !shown || (!shown->zone && role != Role::Patrol);
    };
    subject.footer = [&editor] {
        return valuesFormFor<Object>(
            editor, [&editor] { return itemsSubject({}, &IsoLevel::objects, editor.selection()); },
            [&editor] {
                const ObjectType* shared = typeOfSelection(editor);
                return shared ? std::optional(FieldOwner{FieldOwner::Kind::Objects, shared->id}) : std::nullopt;
            });
    };
    return subject;
}

Subject layerSubject(IsoEditor& editor) {
    Subject subject = itemsSubject(IsoEditor::tr("Layer"), &IsoLevel::layers, {editor.level().layerId(editor.layer())});
    subject.footer = [&editor] {
        return valuesFormFor<Layer>(
            editor, [&editor] { return layerSubject(editor); }, [] { return FieldOwner{FieldOwner::Kind::Layers}; });
    };
    return subject;
}

Subject typeSubject(IsoEditor& editor) {
    const Id id = editor.objectType();
    Subject subject = itemsSubject(IsoEditor::tr("Object type"), &IsoLevel::objectTypes, {id});
    subject.choices = [id](const Level& level, const Field& field) {
        const ObjectType* type =
            among(field.key, {"place", "back", "active"}) ? asIso(level).objectTypes.find(id) : nullptr;
        const std::optional<Choice> none =
            field.key == "place" ? std::nullopt : std::optional(Choice{noTile, IsoEditor::tr("None")});
        // Tiles that are too many to list are given by column and row.
        const Tileset* tileset = type ? asIso(level).tilesets.find(type->tileset) : nullptr;
        return tileChoices(tileset, {}).empty() ? std::vector<Choice>() : tileChoices(tileset, none);
    };
    subject.shows = [id](const Level& level, const Field& field) {
        const ObjectType* type = asIso(level).objectTypes.find(id);
        if (!type || among(field.key, {"name", "role", "zone", "height"}))
            return true;
        const bool setOff = isLockable(type->role) || isTrigger(type->role) || type->role == Role::Checkpoint;
        return type->zone == (field.key == "colour") && (field.key != "active" || setOff);
    };
    subject.footer = [&editor] {
        return ValuesForm::ofDefaults(editor,
                                      [&editor] { return FieldOwner{FieldOwner::Kind::Objects, editor.objectType()}; });
    };
    return subject;
}

/// The tiles in hand that are of the palette's tileset. Their traits are stored only while they differ from the
/// default, so there may be no record to point at.
Subject tilesSubject(IsoEditor& editor) {
    constexpr int mostInspected = 256;
    const Id id = editor.tile().tileset;
    std::set<IVec2, RowOrder> places;
    for (const StampTile& tile : editor.paint().stamp.tiles)
        if (tile.tileset == id && countOf(places) < mostInspected)
            places.insert(tile.place);
    const auto shown = std::make_shared<std::vector<TileTraits>>();
    const IVec2 first = editor.tile().place;
    Subject subject{
        places.size() == 1 ? IsoEditor::tr("Tile %1, %2").arg(first.x).arg(first.y)
                           : IsoEditor::tr("%1 tiles").arg(places.size()),
        &typeOf<TileTraits>(),
        [=](const Level& level, const auto& visit) {
            shown->clear();
            if (const Tileset* tileset = asIso(level).tilesets.find(id))
                std::ranges::transform(places, std::back_inserter(*shown),
                                       [table = TraitTable(*tileset)](IVec2 place) { return table.at(place); });
            for (const TileTraits& traits : *shown)
                visit(&traits);
        },
        [=](Level& level, const auto& change) {
            for (const IVec2 place : places)
                if (Tileset* tileset = static_cast<IsoLevel&>(level).tilesets.edit(id))
                    editTraits(*tileset, place, [&](TileTraits& record) { change(&record); });
        },
        [id](const Level& level, const Field& field) {
            return field.key == "cliff"
                       ? tileChoices(asIso(level).tilesets.find(id), Choice{noTile, IsoEditor::tr("From this tile")})
                       : std::vector<Choice>();
        }};
    subject.shows = [id](const Level& level, const Field& field) {
        const Tileset* tileset = asIso(level).tilesets.find(id);
        return !among(field.key, {"image", "cutFrom", "cutSize"}) || (tileset && tileset->collection());
    };
    subject.footer = [&editor] {
        auto* both = new QWidget;
        auto* column = new QVBoxLayout(both);
        column->setContentsMargins({});
        column->addWidget(new AnimationControl(editor));
        column->addWidget(valuesFormFor<TileTraits>(
            editor, [&editor] { return tilesSubject(editor); },
            [&editor] { return FieldOwner{FieldOwner::Kind::Tiles, editor.tile().tileset}; }));
        both->setProperty("fullWidth", true);
        return both;
    };
    return subject;
}

Subject tilesetSubject(const Id& id) {
    Subject subject = itemsSubject(IsoEditor::tr("Tileset"), &IsoLevel::tilesets, {id});
    subject.shows = [id](const Level& level, const Field& field) {
        const Tileset* tileset = asIso(level).tilesets.find(id);
        return !tileset || !tileset->collection() || !among(field.key, {"margin", "spacing"});
    };
    return subject;
}

} // namespace

std::vector<Subject> IsoEditor::subjects() {
    if (focus_ == Focus::Objects && !selection_.empty())
        return {objectsSubject(*this)};
    if (focus_ == Focus::Layer && !layer_.empty())
        return {layerSubject(*this)};
    if (focus_ == Focus::ObjectType && !objectType_.empty())
        return {typeSubject(*this)};
    if (focus_ != Focus::Tile || tile().tileset.empty())
        return {};
    if (level().stamps.find(paint_.stamp.id))
        return {itemsSubject(tr("Stamp"), &IsoLevel::stamps, {paint_.stamp.id})};
    return {tilesSubject(*this), tilesetSubject(tile().tileset)};
}

QWidget* IsoEditor::makeLevelFooter() {
    return valuesFormFor<IsoLevel>(*this, [this] { return levelSubject({}, level()); }, [] { return FieldOwner{}; });
}

} // namespace triptych::iso
