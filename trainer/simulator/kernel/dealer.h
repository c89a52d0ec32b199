// The dealer's hand.
#pragma once
#include "hands.h"

TABLE(byte, dealer_after,
      HELD *CARD_SLOTS)  // [hand][next card's value]: the hand with that card, or the same hand if it stands.

// Gives the dealer's score, and moves `place` on. With no hand live, the dealer's draws stay in the shoe.
INLINE int play_dealer(int up, int hole, bool any_live, int *place) {
    int held = two_cards(up, hole), drawn = 0;
    do {
        // When to stop is the hardest thing for the processor to guess, so it is asked only every few cards.
        int ahead = *place + drawn;
#pragma unroll
        for (int card = 0; card < 3; card++) {
            int next = dealer_after[held * CARD_SLOTS + card_at(ahead + card)];
            drawn += next != held;
            held = next;
        }
    } while (dealer_after[held * CARD_SLOTS + TEN] != held);
    *place += drawn & -any_live;
    return dealer_scores[held];
}
