#include "runtime/modes/iso/picture/pages.h"

#include "runtime/modes/iso/picture/columns.h"
#include "runtime/modes/iso/picture/compose.h"

#include <QtConcurrentMap>

namespace triptych::iso {
namespace {

/// Beyond those on screen: 64 MB.
constexpr int sparePages = 256;

IRect atDetail(const IRect& area, int lod, int margin) {
    return IRect{area.min >> lod, area.max >> lod}.grown(margin);
}

} // namespace

int lodFor(double scale) {
    return std::max(0, floorToInt(0.2 - std::log2(scale)));
}

ImageStyle Pages::styleFor(const View& view, int lod, bool opaque) {
    const double magnified = view.camera.zoom * view.pixelRatio * (1 << lod);
    return {white, magnified < 2 && magnified != 1, opaque};
}

void Pages::invalidate(const IRect& area) {
    for (auto& [key, page] : pages_)
        page.stale = page.stale.united(atDetail(area, std::get<0>(key), page.overreach).intersected(page.area));
}

void Pages::invalidateAnimated() {
    for (auto& [key, page] : pages_)
        page.stale = page.stale.united(std::exchange(page.animated, {}));
}

bool Pages::showsAnimation() const {
    return std::ranges::any_of(
        pages_, [&](const auto& entry) { return entry.second.lastShown == frame_ && !entry.second.animated.empty(); });
}

void Pages::refresh(Page& page, int lod, const Scene& scene, const Staging& staging) {
    const QRgb background = toQt(scene.level().look.background).rgb();
    const std::vector<Piece> pieces = scene.gather(page.stale, lod, staging);
    if (pieces.empty() && (page.image.isNull() || page.stale == page.area)) {
        page.image = {};
    } else {
        if (page.image.isNull()) {
            page.image = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
            page.image.fill(background);
        }
        compose(pieces, page.stale, background, Target::of(page.image, page.area.min),
                staging.tintByHeight ? &scene : nullptr);
    }
    // As far as any of its frames may reach.
    for (const Piece& piece : pieces) {
        const IRect reach = piece.object ? scene.art().objectReach() : scene.art().tileReach();
        if (const IRect part =
                piece.animated ? atDetail(reach, lod, 2).moved(piece.anchor).intersected(page.area) : IRect{};
            !part.empty())
            page.animated = page.animated.united(part);
    }
    page.stale = {};
    page.overreach = std::max(page.overreach, overreach(scene, lod));
}

bool Pages::draw(DrawList& list, const Scene& scene, const Staging& staging, std::chrono::milliseconds budget) {
    const auto deadline = std::chrono::steady_clock::now() + budget;
    const double scale = list.view().camera.zoom * list.view().pixelRatio;
    const int lod = lodFor(scale);
    const double texel = 1 << lod;
    const Rect visible = list.view().visible();
    // The player can jump above all that the level holds.
    IRect content = scene.reachOf(scene.level().cells()).united(scene.imageArea());
    for (const Actor& actor : staging.actors)
        content = content.united(scene.pieceOf(actor).rect());
    const IRect wanted = Rect{visible.min / texel, visible.max / texel}.enclosing().intersected(
        atDetail(content, lod, overreach(scene, lod)));

    ++frame_;
    std::vector<Page*> shown;
    std::vector<Page*> stale;
    if (!wanted.empty()) {
        const auto pageOf = [](IVec2 pixel) { return IVec2(floorDiv(pixel.x, side), floorDiv(pixel.y, side)); };
        IRect{pageOf(wanted.min), pageOf(wanted.max - 1) + 1}.forEach([&](IVec2 index) {
            const IRect area = IRect::at(index * side, IVec2(side));
            Page& page = pages_.try_emplace({lod, index.x, index.y}, Page{{}, area, area}).first->second;
            page.lastShown = frame_;
            shown.push_back(&page);
            if (!page.stale.empty())
                stale.push_back(&page);
        });
    }
    QtConcurrent::blockingMap(stale, [&](Page* page) {
        if (page == stale.front() || std::chrono::steady_clock::now() < deadline)
            refresh(*page, lod, scene, staging);
    });

    list.setBackground(scene.level().look.background);
    const ImageStyle style = styleFor(list.view(), lod, true);
    for (const Page* page : shown)
        if (!page->image.isNull())
            list.image(page->image, {Vec2(page->area.min) * texel, Vec2(page->area.max) * texel}, style);
    if (countOf(pages_) > countOf(shown) + sparePages)
        forgetOldest();
    return std::ranges::all_of(stale, [](const Page* page) { return page->stale.empty(); });
}

void Pages::forgetOldest() {
    std::vector<std::uint64_t> ages;
    for (const auto& [key, page] : pages_)
        if (page.lastShown != frame_)
            ages.push_back(page.lastShown);
    const auto cut = ages.end() - sparePages * 3 / 4;
    std::nth_element(ages.begin(), cut, ages.end());
    std::erase_if(pages_, [&](const auto& entry) { return entry.second.lastShown <= *cut; });
}

} // namespace triptych::iso
