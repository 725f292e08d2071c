#include "runtime/core/region.h"

#include <numeric>

namespace triptych {
namespace {

std::pair<int, int> startOf(const Region::Run& run) {
    return {run.y, run.begin};
}

} // namespace

Region::Region(const IRect& rect) {
    for (int y = rect.min.y; y < rect.max.y && !rect.empty(); ++y)
        runs_.push_back({y, rect.min.x, rect.max.x});
}

Region::Region(std::vector<Run> runs) {
    if (!std::ranges::is_sorted(runs, {}, startOf))
        std::ranges::stable_sort(runs, {}, startOf);
    for (const Run& run : runs) {
        if (!runs_.empty() && runs_.back().y == run.y && run.begin <= runs_.back().end)
            runs_.back().end = std::max(runs_.back().end, run.end);
        else if (run.begin < run.end)
            runs_.push_back(run);
    }
}

Region Region::of(std::span<const IVec2> cells) {
    std::vector<Run> runs;
    for (const IVec2 cell : cells)
        runs.push_back({cell.y, cell.x, cell.x + 1});
    return Region(std::move(runs));
}

Region Region::ellipse(const IRect& box) {
    const Vec2 middle = Rect::of(box).centre();
    const Vec2 radii = Vec2(box.size()) / 2.0;
    std::vector<Run> runs;
    for (int y = box.min.y; y < box.max.y; ++y) {
        // The middle rows span the box, however thin it is.
        const double down = std::abs(y + 0.5 - middle.y) < 1 ? 0 : (y + 0.5 - middle.y) / radii.y;
        const double half = std::max(0.5, radii.x * std::sqrt(1 - down * down));
        runs.push_back({y, -floorToInt(0.5 + half - middle.x), floorToInt(middle.x + half + 0.5)});
    }
    return Region(std::move(runs));
}

Region Region::line(IVec2 from, IVec2 to) {
    const IVec2 length = glm::abs(to - from);
    std::vector<IVec2> cells{from};
    for (IVec2 done(0); done != length;) {
        // Whichever side of the cell the true line leaves by.
        ++done[(1 + 2.0 * done.x) * length.y < (1 + 2.0 * done.y) * length.x ? 0 : 1];
        cells.push_back(from + done * glm::sign(to - from));
    }
    return of(cells);
}

Region Region::where(IVec2 size, const RowTest& test) {
    Region region;
    std::vector<std::uint8_t> flags(toIndex(size.x));
    for (int y = 0; y < size.y; ++y) {
        test(y, flags);
        for (auto end = flags.begin(); end != flags.end();) {
            const auto begin = std::find(end, flags.end(), 1);
            end = std::find(begin, flags.end(), 0);
            if (begin != end)
                region.runs_.push_back(
                    {y, static_cast<int>(begin - flags.begin()), static_cast<int>(end - flags.begin())});
        }
    }
    return region;
}

Region Region::flood(IVec2 size, IVec2 start, const RowTest& test) {
    // A row is tested when the flood first comes to it, and a flag is cleared when its cell is taken.
    std::vector<std::vector<std::uint8_t>> rows(toIndex(size.y));
    std::vector<Run> found;
    const auto search = [&](int y, int begin, int end) {
        if (y < 0 || y >= size.y)
            return;
        std::vector<std::uint8_t>& flags = rows[toIndex(y)];
        if (flags.empty()) {
            flags.resize(toIndex(size.x));
            test(y, flags);
        }
        const auto last = flags.begin() + end;
        for (auto first = std::find(flags.begin() + begin, last, 1); first != last; first = std::find(first, last, 1)) {
            const auto from = std::find(std::make_reverse_iterator(first), flags.rend(), 0).base();
            const auto to = std::find(first, flags.end(), 0);
            std::fill(from, to, 0);
            found.push_back({y, static_cast<int>(from - flags.begin()), static_cast<int>(to - flags.begin())});
        }
    };
    if (IRect{IVec2(0), size}.contains(start))
        search(start.y, start.x, start.x + 1);
    for (std::size_t next = 0; next < found.size(); ++next) // NOLINT(modernize-loop-convert): it grows meanwhile
        for (const int way : {-1, 1})
            search(found[next].y + way, found[next].begin, found[next].end);
    return Region(std::move(found));
}

int Region::count() const {
    return std::accumulate(runs_.begin(), runs_.end(), 0,
                           [](int sum, const Run& run) { return sum + run.end - run.begin; });
}

IRect Region::bounds() const {
    IRect all;
    for (const Run& run : runs_)
        all = all.united({{run.begin, run.y}, {run.end, run.y + 1}});
    return all;
}

bool Region::contains(IVec2 cell) const {
    const auto after = std::ranges::upper_bound(runs_, std::pair(cell.y, cell.x), {}, startOf);
    return after != runs_.begin() && (after - 1)->y == cell.y && cell.x < (after - 1)->end;
}

Region Region::moved(IVec2 by) const {
    Region result = *this;
    for (Run& run : result.runs_)
        run = {run.y + by.y, run.begin + by.x, run.end + by.x};
    return result;
}

Region Region::grown() const {
    std::vector<Run> runs;
    for (const Run& run : runs_)
        for (const int down : {-1, 0, 1})
            runs.push_back({run.y + down, run.begin - 1, run.end + 1});
    return Region(std::move(runs));
}

Region Region::united(const Region& other) const {
    std::vector<Run> runs;
    std::ranges::merge(runs_, other.runs_, std::back_inserter(runs), {}, startOf, startOf);
    return Region(std::move(runs));
}

Region Region::without(const Region& other) const {
    Region result;
    auto cut = other.runs_.begin();
    for (Run run : runs_) {
        while (cut != other.runs_.end() && std::pair(cut->y, cut->end) <= startOf(run))
            ++cut;
        for (auto hole = cut; hole != other.runs_.end() && hole->y == run.y && hole->begin < run.end; ++hole) {
            if (run.begin < hole->begin)
                result.runs_.push_back({run.y, run.begin, hole->begin});
            run.begin = hole->end;
        }
        if (run.begin < run.end)
            result.runs_.push_back(run);
    }
    return result;
}

} // namespace triptych
