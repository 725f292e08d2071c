#pragma once

#include "editor/document/exchange.h"
#include "editor/modes/iso/tiled/nodes.h"
#include "runtime/core/values.h"

#include <deque>
#include <map>
#include <set>

namespace triptych::iso::tiled {

/// What all parts of one import share: the files that it opens, and what it has to tell.
class Reading {
public:
    explicit Reading(Locator locate) : locate_(std::move(locate)) {}

    /// The tree lasts as long as this does.
    Element root(const Source& source);
    /// The tileset or template that `key` names. None if it is missing.
    std::optional<Element> open(const Element& from, std::string_view key, std::string_view type);
    /// A missing one keeps the path that it should have had.
    ImageFile image(const Element& from);

    /// All of the element but for the keys that have been used, and those that only describe the file.
    Record rest(const Element& element, Keys used);
    /// Counts what is in it for the report.
    AnyValue keep(Record rest);
    void converted(Text line) { report_.converted.push_back(std::move(line)); }
    void caveat(Text line) { report_.caveats.push_back(std::move(line)); }

    [[nodiscard]] Report report() const;
    [[nodiscard]] const QStringList& missingFiles() const { return missing_; }

private:
    std::string find(const Element& from, std::string_view key);

    Locator locate_;
    std::deque<Node> trees_;
    std::map<std::string, std::string> found_;
    std::map<std::string, std::optional<Element>> opened_;
    QStringList missing_;
    std::set<std::string> unreadable_;
    std::map<std::string, int> kept_;
    Report report_;
};

std::string folderOf(const Element& element);
/// "map", "tileset", "template", or empty if it is none of Tiled's files.
std::string typeOf(const Source& source);

} // namespace triptych::iso::tiled
