#pragma once

#include "runtime/core/maths.h"
#include "runtime/core/shared.h"
#include "runtime/core/values.h"

#include <initializer_list>
#include <unordered_set>
#include <vector>

namespace triptych {

/// A list whose copies share their chunks: a copy costs one pointer, and a change copies one chunk and the table.
/// A reference to an item lasts until the list is next changed.
template <class T>
class List {
    using Chunk = std::vector<T>;
    struct Part {
        std::shared_ptr<Chunk> items;
        int end = 0; ///< the index after this part's last item
    };
    using Table = std::vector<Part>;
    static constexpr int chunkSize = 64;

public:
    class Iterator {
    public:
        using iterator_category = std::forward_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;
        using pointer = const T*;
        using reference = const T&;

        Iterator() = default;
        explicit Iterator(const Part* part) : part_(part) {}
        const T& operator*() const { return (*part_->items)[index_]; }
        const T* operator->() const { return &**this; }
        Iterator& operator++() {
            if (++index_ == part_->items->size())
                *this = Iterator(part_ + 1);
            return *this;
        }
        Iterator operator++(int) {
            const Iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const Iterator&) const = default;

    private:
        const Part* part_ = nullptr;
        std::size_t index_ = 0;
    };

    List() = default;
    List(std::initializer_list<T> items) {
        for (const T& item : items)
            append(item);
    }

    [[nodiscard]] int size() const { return parts().empty() ? 0 : parts().back().end; }
    [[nodiscard]] bool empty() const { return parts().empty(); }
    [[nodiscard]] Iterator begin() const { return Iterator(parts().data()); }
    [[nodiscard]] Iterator end() const { return Iterator(parts().data() + parts().size()); }
    const T& operator[](int index) const {
        const Part& part = parts()[partOf(index)];
        return *(part.items->end() - (part.end - index));
    }

    T& edit(int index) {
        Part& part = unshared(table_)[partOf(index)];
        return *(unshared(part.items).end() - (part.end - index));
    }

    T& append(T item) {
        Table& table = unshared(table_);
        if (table.empty() || countOf(*table.back().items) >= chunkSize)
            table.push_back({nullptr, size()});
        ++table.back().end;
        return unshared(table.back().items).emplace_back(std::move(item));
    }

    void insert(int index, T item) {
        if (index == size()) {
            append(std::move(item));
            return;
        }
        Table& table = unshared(table_);
        const auto part = table.begin() + static_cast<std::ptrdiff_t>(partOf(index));
        Chunk& items = unshared(part->items);
        items.insert(items.end() - (part->end - index), std::move(item));
        if (countOf(items) > 2 * chunkSize) {
            auto rest = std::make_shared<Chunk>(items.begin() + chunkSize, items.end());
            items.erase(items.begin() + chunkSize, items.end());
            table.insert(part + 1, Part{std::move(rest)});
        }
        recount();
    }

    void remove(int index) {
        Part& part = unshared(table_)[partOf(index)];
        Chunk& items = unshared(part.items);
        items.erase(items.end() - (part.end - index));
        recount();
    }

    void move(int from, int to) {
        T item = (*this)[from];
        remove(from);
        insert(to, std::move(item));
    }

    template <class Predicate>
    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    void removeIf(Predicate unwanted) {
        for (Part& part : unshared(table_))
            if (std::any_of(part.items->begin(), part.items->end(), unwanted))
                std::erase_if(unshared(part.items), unwanted);
        recount();
    }

    template <class Predicate, class Change>
    // NOLINTNEXTLINE(performance-unnecessary-value-param)
    void editIf(Predicate wanted, Change change) {
        for (int index = 0; index < size(); ++index)
            if (wanted((*this)[index]))
                change(edit(index));
    }

    template <class Change>
    void editEach(Change change) {
        for (int index = 0; index < size(); ++index)
            change(edit(index));
    }

    /// -1 if there is none.
    template <class Predicate>
    [[nodiscard]] int indexWhere(Predicate wanted) const {
        int index = 0;
        for (const T& item : *this) {
            if (wanted(item))
                return index;
            ++index;
        }
        return -1;
    }
    [[nodiscard]] int indexOf(const Id& id) const {
        return indexWhere([&](const T& item) { return item.id == id; });
    }
    [[nodiscard]] const T* find(const Id& id) const {
        const int index = indexOf(id);
        return index < 0 ? nullptr : &(*this)[index];
    }
    T* edit(const Id& id) {
        const int index = indexOf(id);
        return index < 0 ? nullptr : &edit(index);
    }
    void remove(const Id& id) {
        if (const int index = indexOf(id); index >= 0)
            remove(index);
    }

    /// Calls `visit` with each item of this list that `other` may lack. Shared chunks are skipped.
    template <class Visit>
    void forEachNotShared(const List& other, Visit visit) const {
        if (table_ == other.table_)
            return;
        std::unordered_set<const Chunk*> shared;
        for (const Part& part : other.parts())
            shared.insert(part.items.get());
        for (const Part& part : parts())
            if (!shared.contains(part.items.get()))
                std::for_each(part.items->begin(), part.items->end(), visit);
    }

    bool operator==(const List& other) const {
        const auto sameItem = [](const T& a, const T& b) { return &a == &b || a == b; };
        return table_ == other.table_ ||
               (size() == other.size() && std::equal(begin(), end(), other.begin(), sameItem));
    }

private:
    [[nodiscard]] const Table& parts() const {
        static const Table none;
        return table_ ? *table_ : none;
    }
    [[nodiscard]] std::size_t partOf(int index) const {
        const auto before = [&](const Part& part) { return part.end <= index; };
        return static_cast<std::size_t>(std::partition_point(parts().begin(), parts().end(), before) - parts().begin());
    }
    void recount() {
        std::erase_if(*table_, [](const Part& part) { return part.items->empty(); });
        int total = 0;
        for (Part& part : *table_)
            part.end = total += countOf(*part.items);
    }

    std::shared_ptr<Table> table_;
};

} // namespace triptych
