#pragma once

#include "runtime/modes/iso/picture/scene.h"

namespace triptych::iso::tiled {

/// Tiled draws layer after layer, so an export has a layer for each step of the ground. This says after which of those
/// each tall tile and each object must be drawn, to be before the hills that are behind it.
class DrawOrder {
public:
    static constexpr int beforeAll = -1;
    static constexpr int afterAll = INT_MAX;

    explicit DrawOrder(const Scene& scene);

    [[nodiscard]] int stepAfter(const Piece& piece) const;
    /// The cells of things that are before one hill and behind another, which layers cannot show.
    [[nodiscard]] const std::vector<IVec2>& conflicts() const { return conflicts_; }

private:
    using Key = std::tuple<int, int, int, const Placed*>;
    static Key keyOf(const Piece& piece) { return {piece.layer, piece.cell.x, piece.cell.y, piece.object}; }
    void settle(const Piece& piece);

    const Scene& scene_;
    /// Only those that are not drawn with their own step.
    std::map<Key, int> later_;
    std::vector<IVec2> conflicts_;
};

/// The step that a piece stands at.
int stepOf(const Scene& scene, const Piece& piece);

} // namespace triptych::iso::tiled
