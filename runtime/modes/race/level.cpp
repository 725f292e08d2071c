#include "runtime/modes/race/level.h"

#include "runtime/core/random.h"

namespace triptych::race {
namespace {

template <class Record>
Field positionField() {
    return field("at", &Record::at, tr("Position"))
        .range(-RaceLevel::farthest, RaceLevel::farthest)
        .unit(tr("m"))
        .help(tr("Its centre: x to the east and z to the south."));
}

template <class Record>
Field removedField() {
    return field("removed", &Record::removed, tr("Removed"))
        .hidden()
        .help(tr("It is left out of the course, and nothing is generated in its place."));
}

template <class Record>
Field pinField() {
    return field("pin", &Record::pin, tr("Pin"))
        .hidden()
        .help(tr("Keeps the rest of the course still while this is edited."));
}

} // namespace

std::shared_ptr<Level> RaceLevel::clone() const {
    return std::make_shared<RaceLevel>(*this);
}

const TypeInfo& RaceLevel::type() const {
    return typeOf<RaceLevel>();
}

std::uint64_t RaceLevel::recipe() const {
    return Hasher()
        .add(generator, seed.value, course.gates, course.radius, course.jitter, course.gateWidth, course.clearance,
             course.islands, course.islandSize)
        .value();
}

Fields fields(Type<CourseSettings> /*type*/) {
    using T = CourseSettings;
    return {
        field("gates", &T::gates, tr("Gates"))
            .range(3, 64)
            .slider(3, 24)
            .help(tr("How many gates are generated. Gates that you insert are extra.")),
        field("radius", &T::radius, tr("Size"))
            .range(60, 1000)
            .slider(80, 500)
            .unit(tr("m"))
            .help(tr("The radius of the circle that the gates start on.")),
        field("jitter", &T::jitter, tr("Jitter")).range(0, 1).help(tr("How far the gates stray from the circle.")),
        field("gateWidth", &T::gateWidth, tr("Gate width"))
            .range(GateEdit::narrowest, GateEdit::widest)
            .slider(GateEdit::narrowest, 50)
            .unit(tr("m"))
            .help(tr("From post to post.")),
        field("clearance", &T::clearance, tr("Clearance"))
            .range(5, 300)
            .slider(5, 150)
            .unit(tr("m"))
            .help(tr("The least distance from any part of a gate to any shore.")),
        field("islands", &T::islands, tr("Islands"))
            .range(0, 40)
            .help(tr("How many islands are generated. Islands that you add are extra.")),
        field("islandSize", &T::islandSize, tr("Island size"))
            .range(10, 150)
            .slider(10, 100)
            .unit(tr("m"))
            .help(tr("The radius of an average island.")),
    };
}

Fields fields(Type<SeaSettings> /*type*/) {
    using T = SeaSettings;
    return {
        field("wind", &T::wind, tr("Wind"))
            .range(1, 24)
            .unit(tr("m/s"))
            .help(tr("More wind makes the waves higher and longer.")),
        field("windHeading", &T::windHeading, tr("Wind heading"))
            .range(0, 360)
            .unit(tr("°"))
            .help(tr("Where the wind blows to, clockwise from north.")),
        field("fetch", &T::fetch, tr("Fetch"))
            .range(1, 100)
            .unit(tr("km"))
            .help(tr("How much open water the wind has crossed. A long fetch gives a long swell.")),
        field("waves", &T::waves, tr("Waves", "of the sea"))
            .range(0, 2)
            .unit(tr("×"))
            .help(tr("Scales the height that the wind gives the waves. At 0 the sea is flat.")),
        field("choppiness", &T::choppiness, tr("Choppiness")).range(0, 2.5).help(tr("How sharp the crests are.")),
        field("timeOfDay", &T::timeOfDay, tr("Time of day"))
            .range(0, 24)
            .unit(tr("h"))
            .cosmetic()
            .help(tr("The sun rises at 6 and sets at 18.")),
    };
}

Fields fields(Type<RaceRules> /*type*/) {
    using T = RaceRules;
    return {
        field("laps", &T::laps, tr("Laps")).range(1, 9).help(tr("How many times the boats go round.")),
        field("rivals", &T::rivals, tr("Rivals"))
            .range(0, 31)
            .slider(0, 11)
            .help(tr("How many boats race against the player.")),
        field("skill", &T::skill, tr("Rival skill"))
            .range(0, 1)
            .help(tr("Skilled rivals hold more throttle, cut closer to the posts and aim better.")),
        field("gunners", &T::gunners, tr("Gunners"))
            .range(0, 31)
            .slider(0, 11)
            .help(tr("How many of the rivals fire their cannon.")),
        field("aggression", &T::aggression, tr("Aggression"))
            .range(0, 1)
            .help(tr("How readily a gunner fires at a boat that is in line.")),
    };
}

Fields fields(Type<Handling> /*type*/) {
    using T = Handling;
    return {
        field("topSpeed", &T::topSpeed, tr("Top speed"))
            .range(3, 30)
            .unit(tr("m/s"))
            .help(tr("Of a dry boat on flat water.")),
        field("acceleration", &T::acceleration, tr("Acceleration"))
            .range(1, 12)
            .unit(tr("m/s²"))
            .help(tr("From rest, at full throttle.")),
        field("turnRate", &T::turnRate, tr("Turn rate"))
            .range(15, 120)
            .unit(tr("°/s"))
            .help(tr("At full rudder and speed.")),
        field("grip", &T::grip, tr("Grip"))
            .range(0.6, 8)
            .help(tr("How quickly a sideways slide dies away. With little grip, boats drift wide.")),
    };
}

Fields fields(Type<CannonRules> /*type*/) {
    using T = CannonRules;
    const auto armed = +[](const T& cannon) { return cannon.enabled; };
    return {
        field("enabled", &T::enabled, tr("Armed")).help(tr("Whether the boats carry a cannon.")),
        field("shellSpeed", &T::shellSpeed, tr("Shell speed"))
            .range(30, 600)
            .unit(tr("m/s"))
            .onlyIf(armed)
            .help(tr("The boat's own velocity is added to this.")),
        field("reload", &T::reload, tr("Reload"))
            .range(0.2, 10)
            .unit(tr("s"))
            .onlyIf(armed)
            .help(tr("The time between shots.")),
        field("water", &T::water, tr("Water per hit"))
            .range(0, 700)
            .unit(tr("kg"))
            .onlyIf(armed)
            .help(tr("What a hit lets in. A boat weighs 1,200 kg, and holds at most 700 kg.")),
        field("pump", &T::pump, tr("Pump"))
            .range(1, 200)
            .slider(1, 100)
            .unit(tr("kg/s"))
            .onlyIf(armed)
            .help(tr("How quickly the water is pumped out again.")),
    };
}

Fields fields(Type<Pin> /*type*/) {
    return {
        field("course", &Pin::course, tr("Course"))
            .help(tr("Stands for the seed and settings under which the thing was last changed. Under any others, the "
                     "course is generated around it.")),
        field("place", &Pin::place, tr("Place"))
            .range(-RaceLevel::farthest, RaceLevel::farthest)
            .help(tr("Where the thing was when that course was generated around it.")),
        field("size", &Pin::size, tr("Size"))
            .range(0, IslandEdit::largest)
            .help(tr("Its width or radius then, or 0 if that course was generated without it.")),
        field("removed", &Pin::removed, tr("Removed")).help(tr("Whether it was removed then.")),
    };
}

Fields fields(Type<GateEdit> /*type*/) {
    using T = GateEdit;
    return {
        idField<T>(),
        field("order", &T::order, tr("Order"))
            .range(0, 1)
            .hidden()
            .help(tr("Its place in the lap. Generated gates are spread evenly from 0, and the lowest is the start.")),
        positionField<T>(),
        field("width", &T::width, tr("Width"))
            .range(T::narrowest, T::widest)
            .slider(T::narrowest, 60)
            .unit(tr("m"))
            .help(tr("From post to post.")),
        field("turned", &T::turned, tr("Own heading"))
            .help(tr("Otherwise it faces along the line from the gate before it to the gate after it.")),
        field("heading", &T::heading, tr("Heading"))
            .range(0, 360)
            .unit(tr("°"))
            .onlyIf(+[](const T& gate) { return gate.turned; })
            .help(tr("The way that boats cross it, clockwise from north.")),
        field("added", &T::added, tr("Inserted"))
            .hidden()
            .help(tr("It is extra. Otherwise it stands in for the generated gate of the nearest order.")),
        removedField<T>(),
        pinField<T>(),
    };
}

Fields fields(Type<IslandEdit> /*type*/) {
    using T = IslandEdit;
    return {
        idField<T>(),
        field("slot", &T::slot, tr("Slot"))
            .range(T::noSlot, 1000)
            .hidden()
            .help(tr("Which generated island it stands in for, counted from 0. An added island has -1.")),
        positionField<T>(),
        field("radius", &T::radius, tr("Radius"))
            .range(T::smallest, T::largest)
            .slider(T::smallest, 150)
            .unit(tr("m"))
            .help(tr("From its centre to its farthest shore.")),
        field("height", &T::height, tr("Height"))
            .range(1, T::highest)
            .slider(1, 60)
            .unit(tr("m"))
            .cosmetic()
            .help(tr("About how high its summit is.")),
        field("shape", &T::shape, tr("Shape")).help(tr("Any other number gives another shore.")),
        removedField<T>(),
        pinField<T>(),
    };
}

Fields fields(Type<RaceLevel> /*type*/) {
    using T = RaceLevel;
    const Fields own{
        field("generator", &T::generator, tr("Generator"))
            .range(1, 1)
            .hidden()
            .help(tr("The version of the generator, under which a seed always gives the same course.")),
        field("course", &T::course, tr("Course")).help(tr("With the seed, these decide the gates and islands.")),
        field("sea", &T::sea, tr("Sea and sky")).help(tr("The weather.")),
        field("rules", &T::rules, tr("Race")).help(tr("Laps and rivals.")),
        field("boat", &T::boat, tr("Handling")).help(tr("How every boat handles.")),
        field("cannon", &T::cannon, tr("Cannon")).help(tr("The gun on every boat's bow.")),
        field("gateEdits", &T::gateEdits, tr("Gate edits"))
            .atMost(T::mostEdits)
            .hidden()
            .help(tr("The gates that were changed by hand.")),
        field("islandEdits", &T::islandEdits, tr("Island edits"))
            .atMost(T::mostEdits)
            .hidden()
            .help(tr("The islands that were changed by hand.")),
    };
    return levelFields<T>(tr("Decides the course. What is pinned stays, and the rest is generated around it."), own);
}

} // namespace triptych::race
