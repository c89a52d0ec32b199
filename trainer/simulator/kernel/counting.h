// From a running count to the whole count that ramps and indices read.
#pragma once
#include "shoe.h"

// Dividing is slow, so a count is multiplied, in fixed point with FRACTION_BITS after the point, and then rounded down.
// By the cards unseen, up to twice the pack: a misjudged tray can look like more than the shoe holds.
TABLE(int64_t, count_per_quarter, 2 * MOST_CARDS)
// Added first to a count of zero or more, and to one below zero. They make rounding down into the player's rounding.
TABLE(int64_t, rounding_shifts, 2)
INPUT(int, ace_weight)  // In quarters. It is 0 without a side count.

INLINE int rounded(int64_t count) { return (count + rounding_shifts[count < 0]) >> FRACTION_BITS; }

// Only a bet gives a `weight` to the surplus among the unseen `aces`.
INLINE int deciding_count(int running, int unseen, int weight, int aces) {
    int64_t per_quarter = count_per_quarter[min(max(unseen, 0), 2 * pack_size - 1)];
    // A deck holds 4 aces and a point 4 quarters, so the aces that are no surplus come to `weight` points a deck.
    return rounded((running + weight * aces) * per_quarter - weight * ((int64_t)1 << FRACTION_BITS));
}

// A count's place in an array by count.
INLINE int slot_of(int count) { return min(max(count, -COUNT_REACH), COUNT_REACH) + COUNT_REACH; }
