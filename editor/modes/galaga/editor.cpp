#include "editor/modes/galaga/editor.h"

#include "editor/modes/galaga/formation_tools.h"
#include "editor/modes/galaga/overlays.h"
#include "editor/modes/galaga/palette.h"
#include "editor/modes/galaga/path_tool.h"
#include "editor/modes/galaga/stages_panel.h"
#include "editor/modes/galaga/timeline.h"
#include "editor/ui/dialogs.h"
#include "editor/ui/theme.h"
#include "runtime/gl/images.h"
#include "runtime/modes/galaga/edits.h"

#include <QFileInfo>

namespace triptych::galaga {
namespace {

/// `held` if the list still has it, or else the item that has taken its place.
template <class T>
Id keptIn(const List<T>& now, const List<T>& before, const Id& held) {
    if (now.find(held))
        return held;
    return now.empty() ? Id{} : now[std::clamp(before.indexOf(held), 0, now.size() - 1)].id;
}

/// The items that `chosen` picks from one of a stage's lists.
template <class Item, class Chosen>
Subject stageItemsSubject(QString title, const Id& stage, List<Item> Stage::* list, Chosen chosen) {
    return {std::move(title), &typeOf<Item>(),
            [=](const Level& level, const auto& visit) {
                if (const Stage* found = asGalaga(level).stages.find(stage))
                    for (const Item& item : found->*list)
                        if (chosen(item))
                            visit(&item);
            },
            [=](Level& level, const auto& change) {
                if (Stage* found = static_cast<GalagaLevel&>(level).stages.edit(stage))
                    (found->*list).editIf(chosen, [&](Item& item) { change(&item); });
            }};
}

} // namespace

GalagaEditor::GalagaEditor(Document& document) : ModeEditor(document), picture_(document.level()) {
    for (const auto make : {makeSelectTool, makeBrush, makeEraser, makeWaveTool, makePathTool})
        addTool(make(*this));
    for (const auto& group : {formationActions(), stageActions(), waveActions(), typeActions(), pathActions()})
        actions().add(group);
    connect(&document, &Document::changed, this, &GalagaEditor::follow);
    follow(document.level(), document.level());
}

void GalagaEditor::follow(const LevelPtr& before, const LevelPtr& after) {
    const GalagaLevel& old = asGalaga(*before);
    const GalagaLevel& now = asGalaga(*after);
    const auto held = [&] { return std::tuple(stage_, enemyType_, path_, pathPoint_, wave_, selection_.size()); };
    const auto heldBefore = held();
    stage_ = keptIn(now.stages, old.stages, stage_);
    enemyType_ = keptIn(now.enemyTypes, old.enemyTypes, enemyType_);
    path_ = keptIn(now.paths, old.paths, path_);
    wave_ = keptIn(stage().waves, {}, wave_);
    pathPoint_ = std::min(pathPoint_, path_.empty() ? -1 : now.paths.find(path_)->points.size() - 1);
    std::erase_if(selection_, [&](IVec2 place) { return stage().slotAt(place) < 0; });
    picture_.show(after);
    showMoment();
    if (held() != heldBefore || now.stages.indexOf(stage_) != old.stages.indexOf(stage_))
        Q_EMIT stateChanged();
}

const Stage& GalagaEditor::stage() const {
    static const Stage none;
    const Stage* found = level().stages.find(stage_);
    return found ? *found : none;
}

void GalagaEditor::editStage(const QString& text, Gesture gesture,
                             const std::function<void(GalagaLevel&, Stage&)>& change) {
    edit(text, gesture, [&](GalagaLevel& edited) {
        if (Stage* found = edited.stages.edit(stage_))
            change(edited, *found);
    });
}

void GalagaEditor::showMoment() {
    picture_.showMoment(stage_, playhead_);
    holdGrid(gridHeld_);
}

void GalagaEditor::holdGrid(bool held) {
    gridHeld_ = held;
    if (!held)
        displacement_ = picture_.moment() ? picture_.moment()->formation() : Formation{};
}

void GalagaEditor::focusOn(Focus focus) {
    focus_ = focus;
    if (focus != Focus::Slots)
        selection_.clear();
    showMoment();
    Q_EMIT stateChanged();
}

void GalagaEditor::chooseStage(Id stage) {
    stage_ = std::move(stage);
    wave_ = keptIn(this->stage().waves, {}, {});
    focusOn(Focus::Nothing);
}

void GalagaEditor::chooseEnemyType(Id type) {
    enemyType_ = std::move(type);
    useTool("brush");
    focusOn(Focus::EnemyType);
}

void GalagaEditor::choosePath(Id path, int point) {
    path_ = std::move(path);
    pathPoint_ = point;
    useTool("path");
    focusOn(Focus::Path);
}

void GalagaEditor::chooseWave(Id wave) {
    wave_ = std::move(wave);
    if (const Wave* found = stage().waves.find(wave_); found && level().paths.find(found->path)) {
        path_ = found->path;
        pathPoint_ = -1;
    }
    focusOn(Focus::Wave);
}

void GalagaEditor::select(Places places) {
    selection_ = std::move(places);
    focusOn(Focus::Slots);
}

void GalagaEditor::clearSelection() {
    if (focus_ == Focus::Nothing)
        playhead_ = 0;
    pathPoint_ = -1;
    focusOn(Focus::Nothing);
}

void GalagaEditor::setPlayhead(int tick) {
    playhead_ = std::clamp(tick, 0, toTicks(2 * Wave::latestStart));
    focusOn(focus_);
}

IVec2 GalagaEditor::placeUnder(Vec2 point) const {
    return floorToInt((point - frameOf(IVec2(0)).min) / frameOf(IVec2(0)).size());
}

Rect GalagaEditor::frameOf(IVec2 place) const {
    return Rect::around(displacement_.placeOf(level(), level().homeOf(stage(), place)),
                        Vec2(level().formation.spacing * displacement_.spread));
}

QWidget* GalagaEditor::makePalette() {
    return new Palette(*this);
}

QWidget* GalagaEditor::makeOutline() {
    return new StagesPanel(*this);
}

QWidget* GalagaEditor::makeTimeline() {
    return makeTimelinePanel(*this);
}

Subject GalagaEditor::slotsSubject() const {
    const int count = countOf(selection_);
    Subject subject =
        stageItemsSubject(count == 1 ? tr("Slot") : tr("%1 slots").arg(count), stage_, &Stage::slots,
                          [places = selection_](const Slot& slot) { return places.contains(slot.place); });
    subject.choices = [this](const Level& /*level*/, const Field& field) {
        std::vector<Choice> choices;
        for (const Wave& wave : field.key == "wave" ? stage().waves : List<Wave>())
            choices.push_back({wave.id, tr("Wave %1").arg(choices.size() + 1)});
        return choices;
    };
    return subject;
}

Subject GalagaEditor::waveSubject() const {
    return stageItemsSubject(tr("Wave %1").arg(stage().waves.indexOf(wave_) + 1), stage_, &Stage::waves,
                             [id = wave_](const Wave& wave) { return wave.id == id; });
}

std::vector<Subject> GalagaEditor::subjects() {
    std::vector<Subject> all;
    if (focus_ == Focus::Slots && !selection_.empty())
        all.push_back(slotsSubject());
    if (focus_ == Focus::Wave && !wave_.empty())
        all.push_back(waveSubject());
    if (focus_ == Focus::Path && !path_.empty())
        all.push_back(itemsSubject(tr("Path"), &GalagaLevel::paths, {path_}));
    if (focus_ == Focus::EnemyType && !enemyType_.empty()) {
        all.push_back(itemsSubject(tr("Enemy type"), &GalagaLevel::enemyTypes, {enemyType_}));
        all.back().footer = [this] { return makeDivePathsControl(*this); };
    }
    if (!stage_.empty())
        all.push_back(
            itemsSubject(tr("Stage %1").arg(level().stages.indexOf(stage_) + 1), &GalagaLevel::stages, {stage_}));
    return all;
}

void GalagaEditor::drawSelection(DrawList& list) {
    const QString& toolId = tool().info().id;
    if (toolId == "path") {
        drawPathInHand(list, *this);
        return;
    }
    if (playhead_ == 0 || toolId != "select")
        drawGrid(list, *this);
    if (focus_ == Focus::Wave || toolId == "wave")
        drawWaveInHand(list, *this);
    for (const IVec2 place : selection_)
        list.outline(frameOf(place).grown(-0.5), overlay::selected);
}

void GalagaEditor::sample(const Pointer& pointer) {
    const int index = stage().slotAt(placeUnder(pointer.point));
    if (index >= 0 && tool().info().id == "wave")
        chooseWave(keptIn(stage().waves, {}, stage().slots[index].wave));
    else if (index >= 0 && level().enemyTypes.find(stage().slots[index].type))
        chooseEnemyType(stage().slots[index].type);
}

QString GalagaEditor::describe(Vec2 point) const {
    const int index = stage().slotAt(placeUnder(point));
    const EnemyType* type = index < 0 ? nullptr : level().enemyTypes.find(stage().slots[index].type);
    QString where = tr("%1, %2").arg(roundToInt(point.x)).arg(roundToInt(point.y));
    if (!type)
        return where;
    return tr("%1 · wave %2 · %3")
        .arg(toQt(type->name), QString::number(stage().waves.indexOf(stage().slots[index].wave) + 1), where);
}

std::optional<Place> GalagaEditor::placeAt(Vec2 /*point*/) const {
    return Place{stage_, {}, playhead_};
}

void GalagaEditor::showPart(int part) {
    if (part < level().stages.size() && part != this->part())
        chooseStage(level().stages[part].id);
}

std::optional<Vec2> GalagaEditor::reveal(const Place& place) {
    if (level().enemyTypes.find(place.thing))
        chooseEnemyType(place.thing);
    if (level().paths.find(place.thing))
        choosePath(place.thing);
    for (const Stage& candidate : level().stages) {
        const bool holdsWave = candidate.waves.find(place.thing) != nullptr;
        if (candidate.id != place.thing && !holdsWave)
            continue;
        playhead_ = 0;
        chooseStage(candidate.id);
        useTool("select");
        if (holdsWave)
            chooseWave(place.thing);
        else if (place.point && stage().slotAt(placeUnder(*place.point)) >= 0)
            select({placeUnder(*place.point)});
        break;
    }
    // The field is in view already, so only what lies off it needs the camera.
    return place.point && !level().field().contains(*place.point) ? place.point : std::nullopt;
}

void GalagaEditor::addImage(const QString& path) {
    const ImageFile file = imageFileAt(path);
    if (const Result<QImage> image = loadImage(file); !image)
        Dialogs::showError(Dialogs::mainWindow(), tr("The image could not be added."), image.error());
    else
        addEnemyType({.id = {}, .name = QFileInfo(path).completeBaseName().toStdString(), .image = file});
}

} // namespace triptych::galaga
