#pragma once

namespace clockmaker {

/// The spacing used by the layout and the routing, in pixels.
struct DiagramSpacing {
    int grid = 8;              ///< Positions are multiples of it.
    int margin = 16;           ///< From a box's side to its nearest arrow.
    int lane = 10;             ///< Between arrows that run down beside a box.
    int channel = 44;          ///< Between ranks, when one arrow runs across.
    int track = 9;             ///< Between arrows that run across.
    int startMark = 60;        ///< Beside the start, for its mark.
    int bandInset = 15;        ///< From the top of a loop's head down to the top of its band.
    bool busPerSource = false; ///< Join the arrows that leave one box, and not those that enter one.
};

} // namespace clockmaker
