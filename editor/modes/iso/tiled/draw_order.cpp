#include "editor/modes/iso/tiled/draw_order.h"

#include "runtime/modes/iso/picture/columns.h"

namespace triptych::iso::tiled {
namespace {

/// So few pixels in the wrong order go unseen.
constexpr int unnoticed = 12;

bool stands(const Piece& piece) {
    return piece.object || (piece.layer != groundLayer && piece.plain && !piece.plain->block() && piece.plain->tall());
}

bool keepsToLayers(const Piece& piece) {
    return piece.pass == Piece::Pass::Background || piece.pass == Piece::Pass::Foreground ||
           (piece.pass == Piece::Pass::InOrder && !piece.behindHills);
}

/// In how many pixels the other piece is before this one, and behind it.
std::pair<int, int> overlap(const Piece& piece, const Piece& other) {
    std::pair<int, int> counts;
    piece.rect().intersected(other.rect()).forEach([&](IVec2 pixel) {
        const std::size_t own = piece.sprite->indexOf(pixel - piece.anchor);
        const std::size_t theirs = other.sprite->indexOf(pixel - other.anchor);
        if (qAlpha(piece.sprite->colours[own]) >= 128 && qAlpha(other.sprite->colours[theirs]) >= 128)
            ++(other.depth + other.sprite->relief[theirs] > piece.depth + piece.sprite->relief[own] ? counts.first
                                                                                                    : counts.second);
    });
    return counts;
}

} // namespace

int stepOf(const Scene& scene, const Piece& piece) {
    const Layer* layer = piece.layer == groundLayer ? nullptr : &scene.level().layers[piece.layer];
    const int lifted = layer ? std::max(0, -layer->offset.y) * depthPerPixel : 0;
    // Rounded up, as water lies a little below its step. A layer's offset adds 1 to the depth.
    return -floorDiv(-(piece.depth - lifted - 1), scene.projection().step * depthPerPixel);
}

DrawOrder::DrawOrder(const Scene& scene) : scene_(scene) {
    const IsoLevel& level = scene.level();
    const bool flat =
        level.layers.indexWhere([](const Layer& layer) { return layer.order == LayerOrder::Depth; }) < 0 &&
        scene.highestSurface() == 0 && level.shapes.untouched();
    if (flat)
        return;
    std::vector<Piece> standing;
    if (!level.layers.empty())
        forEachColumn(scene, [&](std::span<const Piece> pieces) {
            std::ranges::copy_if(pieces, std::back_inserter(standing), stands);
        });
    for (const Placed& placed : scene.world().objects())
        if (!placed.zone())
            standing.push_back(scene.pieceOf(placed));
    std::ranges::stable_sort(standing, {}, &Piece::row);
    for (const Piece& piece : standing)
        if (!keepsToLayers(piece))
            settle(piece);
}

int DrawOrder::stepAfter(const Piece& piece) const {
    if (keepsToLayers(piece))
        return piece.pass == Piece::Pass::Background ? beforeAll : afterAll;
    const auto found = later_.empty() || !stands(piece) ? later_.end() : later_.find(keyOf(piece));
    // A ramp goes with the step that it leads up to.
    return found != later_.end() ? found->second : stepOf(scene_, piece) + int{piece.sloped};
}

void DrawOrder::settle(const Piece& piece) {
    const int own = stepAfter(piece);
    int step = own;
    int lowestInFront = afterAll;
    for (const Piece& other : scene_.gather(piece.rect(), 0)) {
        const bool settled = !stands(other) || other.row < piece.row;
        const int itsStep =
            other.kind == Piece::Kind::Image || keepsToLayers(other) || !settled ? own : stepAfter(other);
        if (itsStep <= own)
            continue;
        const auto [before, behind] = overlap(piece, other);
        step = behind > std::max(before, unnoticed) ? std::max(step, itsStep) : step;
        lowestInFront = before > std::max(behind, unnoticed) ? std::min(lowestInFront, itsStep) : lowestInFront;
    }
    if (step >= lowestInFront)
        conflicts_.push_back(piece.cell);
    if (step = std::min(step, lowestInFront - 1); step != own)
        later_[keyOf(piece)] = step;
}

} // namespace triptych::iso::tiled
