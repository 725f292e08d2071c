#pragma once

#include "runtime/sim/level.h"

#include <QIcon>

#include <set>

namespace triptych {

/// One entry of a drop-down list.
struct Choice {
    Scalar value;
    QString text;
    QIcon icon{};
};

/// One or more records of the same type, which the inspector edits together.
struct Subject {
    QString title;
    const TypeInfo* type = nullptr;
    std::function<void(const Level&, const std::function<void(const void*)>&)> read;
    std::function<void(Level&, const std::function<void(void*)>&)> write;
    /// May turn a field into a drop-down list, by giving the values that it can have.
    std::function<std::vector<Choice>(const Level&, const Field&)> choices{};
    /// Makes a control for what no field editor can show. It goes under the fields, and keeps itself up to date.
    std::function<QWidget*()> footer{};
    /// May leave out fields that mean nothing for these records.
    std::function<bool(const Level&, const Field&)> shows{};
};

Subject levelSubject(QString title, const Level& level);

/// The items with these ids, in one of the level's lists.
template <class ModeLevel, class Item>
Subject itemsSubject(QString title, List<Item> ModeLevel::* list, std::set<Id> ids) {
    const auto chosen = [ids = std::make_shared<const std::set<Id>>(std::move(ids))](const Item& item) {
        return ids->contains(item.id);
    };
    return {std::move(title), &typeOf<Item>(),
            [=](const Level& level, const std::function<void(const void*)>& visit) {
                for (const Item& item : static_cast<const ModeLevel&>(level).*list)
                    if (chosen(item))
                        visit(&item);
            },
            [=](Level& level, const std::function<void(void*)>& change) {
                (static_cast<ModeLevel&>(level).*list).editIf(chosen, [&](Item& item) { change(&item); });
            }};
}

} // namespace triptych
