// A shoe is shuffled and counted in advance, so a round only moves a place along it. Counts are in quarters of a point.
#pragma once
#include "luck.h"

enum { ACE = 1, TEN = 10 };
// The pack, the discards that may finish its last round, and room for a round to overrun: 28 hands of 21 cards.
enum { PLACES = 2 * MOST_CARDS + 640 };

// As layout.py has it. A struct would be moved in two halves, which stalls the shuffle.
typedef int Card;

INPUT(int, pack_size)
TABLE(int, pack, MOST_CARDS)  // The unshuffled shoe.
INPUT(int, cut)
INPUT(int, burn)
INPUT(int, starting_count)

static struct {
    int laid;  // Discards that finish a round are laid after the last card.
    Card cards[PLACES];
    int counts[PLACES];  // The running count before the card at each place.
    int aces[PLACES];    // With a side count, the aces unseen there.
} shoe;

INLINE int card_at(int place) { return (byte)shoe.cards[place]; }
INLINE int tag_at(int place) { return shoe.cards[place] >> TAG_BIT; }

// With the cards before `place` all seen.
INLINE int unseen_at(int place) { return pack_size - place + burn; }

// Fisher-Yates, from the inside out, with the luck from position `first` on.
APART void shuffle(Key key, int first, const Card *from, int cards) {
    Card *to = shoe.cards + first;
#pragma unroll 4
    for (int card = 0; card < cards; card++) {
        int place = pick(hash(key, (int64_t)first + card), card + 1);
        to[card] = to[place];
        to[place] = from[card];
    }
}

APART void count_cards(int first, int running) {
#pragma unroll 4
    for (int place = first, end = shoe.laid; place < end; place++) {
        shoe.counts[place] = running;
        running += tag_at(place);
    }
    shoe.counts[shoe.laid] = running;
}

static void lay_pack(Key key) {
    shuffle(key, 0, pack, shoe.laid = pack_size);
    int running = starting_count;
    for (int place = 0; place < burn; place++) running -= tag_at(place);
    count_cards(0, running);
}

// The shoe's first `cards` cards go after its last, to finish a round.
static void lay_discards(Key key, int cards) {
    shuffle(key, pack_size, shoe.cards, cards);
    shoe.laid += cards;
    count_cards(pack_size, shoe.counts[pack_size]);
}

// No bet follows a round that needed the discards, so their aces are not counted.
static void count_aces(void) {
    for (int place = burn, aces = pack_size / 13; place < pack_size; place++) {
        shoe.aces[place] = aces;
        aces -= card_at(place) == ACE;
    }
}
