// A flawed player's count, as they believe it. flaws.py says what each input means.
#pragma once
#include "counting.h"

// What may happen in each of some cases. An outcome is a pair of numbers of the given type.
#define ODDS(name, type)                                                                     \
    typedef struct {                                                                         \
        type first, second;                                                                  \
    } name##_outcome;                                                                        \
    INPUT(int, name##_width)       /* How many outcomes each case has. */                    \
    ARRAY(int, name##_starts)      /* By case, where its outcomes begin. */                  \
    ARRAY(int64_t, name##_chances) /* Of this outcome or an earlier one, in LUCK_BITS. */    \
    ARRAY(type, name##_outcomes)                                                             \
    INLINE name##_outcome draw_##name(int case_, Key key, int position) {                    \
        int row = name##_starts[case_];                                                      \
        if (name##_width > 1) row += chances_passed(name##_chances + row, name##_width, whole_luck(key, position)); \
        return (name##_outcome){name##_outcomes[2 * row], name##_outcomes[2 * row + 1]};     \
    }

// The last chance is never passed. To look at a few is quicker than for the processor to guess where to stop.
INLINE int chances_passed(const int64_t *chances, int width, int64_t drawn) {
    enum { FEW = 8 };
    int passed = drawn >= chances[0];
    if (width > FEW) {
        while (drawn >= chances[passed]) passed++;
        return passed;
    }
#pragma nounroll
    for (int outcome = 1; outcome < width - 1; outcome++) passed += drawn >= chances[outcome];
    return passed;
}

// The report prices one skill at a time, so most flawed players can be spared most of the work.
INPUT(bool, miscounts)  // Whether the running count can go wrong.
INPUT(bool, misjudges)  // Whether the tray or the division can.

ODDS(stretch, int)         // By 2 for a count below zero, plus 1 after a slip: its cards, and the slip among them.
INPUT(int, half_stretch)   // Half the cards of a usual stretch: the count there stands for the count throughout.
INPUT(double, slip_share)  // The chance that a shoe begins as if after a slip.
INPUT(double, log_keeping_rate)  // Of the chance of keeping the count through one card.
ODDS(deck_error, int)            // By the cards unseen.
ODDS(division, int)              // By count.
INPUT(int, count_step)           // What one true count comes to in the count that ramps and indices read.
INPUT(double, aces_missed)
INPUT(double, aces_added)
ODDS(upset, int)  // By AFTER_SPLIT or AFTER_BIG_BET: what is added to the running count, and 1 if it is lost.

enum { AFTER_SPLIT, AFTER_BIG_BET };
// Each place in the shoe has a draw for each purpose.
enum { FOR_STRETCH, FOR_SLIP, FOR_DECKS, FOR_DIVISION, FOR_BET, FOR_INSURANCE, FOR_INDEX, FOR_PLAY };
enum { FOR_FIRST_STRETCH = 8, FOR_LOSING, PURPOSES };
// These draw on streams of their own, whose keys are hashed from the shoe's.
enum { ACE_STREAM = -1, ADJUSTMENT_STREAM = -2, LEAVING_STREAM = -3, UPSET_STREAM = -4, SEAT_STREAM = -5 };

static struct {
    Key key;             // For this shoe's mistakes.
    int lost_at;         // The place from which the count is lost, which may lie beyond the shoe.
    int counts[PLACES];  // As in `shoe`.
    int aces[PLACES];
} belief;

INLINE const int *running_counts(bool flawed) { return flawed && miscounts ? belief.counts : shoe.counts; }

// Each of these stands for the key and the position of one draw.
#define FOR(purpose, place) belief.key, (place) * PURPOSES + FOR_##purpose
#define IN(stream, position) hash(belief.key, stream##_STREAM), position

// Where the count stands against an index, in the order of `flaws.IndexErrors`.
enum { ON_INDEX, BEYOND, JUST_SHORT, FAR_SHORT, SIDES };

// From the right choice without the index, at this count, and at the true counts below and above it.
INLINE int side_of_index(int without, int here, int below, int above) {
    bool is_near = below != here || above != here;
    return here != without ? (is_near ? ON_INDEX : BEYOND) : (is_near ? JUST_SHORT : FAR_SHORT);
}

static void begin_believing(Key key) {
    belief.key = key;
    double cards = __builtin_log(1 - luck(FOR(LOSING, 0))) / log_keeping_rate;
    belief.lost_at = burn + (int)(cards < 1e6 ? cards : 1e6) + 1;
}

// Fill in the believed count for the cards laid from `first`, where it is off by `error`.
APART void miscount(int first, int error) {
    static int slips[PLACES];  // What each place adds to the error. All are 0 between calls.
    int last = shoe.laid;
    if (!miscounts) return;
    bool slipped = luck(FOR(FIRST_STRETCH, first)) < slip_share;
    for (int start = first; start <= last;) {
        bool below_zero = shoe.counts[min(start + half_stretch, last)] < 0;
        stretch_outcome stretch = draw_stretch(2 * below_zero + slipped, FOR(STRETCH, start));
        int cards = stretch.first, slip = stretch.second;
        slips[min(start + pick(hash(FOR(SLIP, start)), cards), last) + 1] = slip;
        start += cards, slipped = slip != 0;
    }
#pragma unroll 4
    for (int place = first; place <= last; place++) {
        error += slips[place], slips[place] = 0;
        belief.counts[place] = shoe.counts[place] + error;
    }
    slips[last + 1] = 0;
}

static void miscount_aces(void) {
    for (int place = burn, aces = pack_size / 13; place < pack_size; place++) {
        belief.aces[place] = aces;
        if (card_at(place) != ACE) continue;
        double drawn = luck(IN(ACE, place));
        aces -= 1 - (drawn < aces_missed) + (drawn >= 1 - aces_added);
    }
}

// Disturb the believed count from place `first` on.
static void upset_count(int cause, int first) {
    upset_outcome upset = draw_upset(cause, IN(UPSET, 2 * first + cause));
    for (int place = first, slip = upset.first; slip && place <= shoe.laid; place++) belief.counts[place] += slip;
    if (upset.second) belief.lost_at = min(belief.lost_at, first);
}

// As `deciding_count`, with the tray misjudged and the division botched.
INLINE int believed_count(int place, int running, int unseen, int weight, int aces) {
    if (!misjudges) return deciding_count(running, unseen, weight, aces);
    int misjudged = draw_deck_error(max(unseen, 0), FOR(DECKS, place)).first;
    int count = deciding_count(running, unseen + misjudged, weight, aces);
    division_outcome division = draw_division(slot_of(count), FOR(DIVISION, place));
    return division.first * count + division.second;
}
