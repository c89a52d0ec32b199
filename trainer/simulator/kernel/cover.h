// Cover, as `Cover.apply` in cover.py defines it.
#pragma once
#include "inputs.h"

INPUT(bool, has_cover)
INPUT(bool, double_at_most)
INPUT(bool, halve_at_most)
INPUT(bool, no_raise_after_loss)
INPUT(bool, no_cut_after_win)
INPUT(bool, hold_after_push)
INPUT(bool, hold_at_shuffle)

typedef struct {
    double units;  // On all `boxes`.
    int boxes;
} Wager;

typedef struct {
    Wager wager;  // Of no units at a fresh table, or after a round that was sat out.
    double net;
} LastRound;

INLINE Wager apply_cover(Wager wager, LastRound last) {
    Wager before = last.wager;
    if ((wager.units == before.units && wager.boxes == before.boxes) || !wager.units || !before.units) return wager;
    if (double_at_most && wager.units > 2 * before.units) wager.units = 2 * before.units;
    if (halve_at_most) {
        double half = __builtin_ceil(before.units / (2 * wager.boxes)), each = before.units / before.boxes;
        double least = wager.boxes * (half < each ? half : each);
        if (wager.units < least) wager.units = least;
    }
    // No branches here, since a round's result cannot be predicted.
    bool is_held = (no_raise_after_loss & (last.net < 0) & (wager.units > before.units)) |
                   (no_cut_after_win & (last.net > 0) & (wager.units < before.units)) |
                   (hold_after_push & (last.net == 0));
    return (Wager){is_held ? before.units : wager.units, is_held ? before.boxes : wager.boxes};
}
