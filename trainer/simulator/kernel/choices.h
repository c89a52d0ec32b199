// Choosing a play: by the answer key at the count that the player has, and then with any mistake.
#pragma once
#include "hands.h"
#include "mistakes.h"

enum { CELLS = UPCARD_SLOTS * SITUATIONS, MOST_LEVELS = COUNT_SLOTS + 4 };

// Counts that no index tells apart share a level.
TABLE(int, level_at, 3 * COUNT_SLOTS)    // [count][1 + the running count's sign].
TABLE(byte, plays, MOST_LEVELS * CELLS)  // [level][upcard's value][situation], always a legal play.
TABLE(byte, reads_count, CELLS)          // [upcard's value][situation]: whether the play differs between counts.
ARRAY(byte, insures)                     // By level, against an ace.

INPUT(bool, has_misplays)        // Without them, or without index errors, that array need not be given.
INPUT(bool, has_index_errors)
ARRAY(double, misplays)          // [nervous][upcard's value][situation][play]: the chance of it or an earlier one.
ARRAY(double, index_errors)      // [upcard's value][situation][side].
ARRAY(double, insurance_errors)  // By side.

enum { DECISIONS = 128 };  // More than a round can hold.

// What a round's choices depend on besides the hand. `hole` is a place, or -1 where there is no hole card.
typedef struct {
    int first, seats, up, hole;
    bool nervous;
} Deal;
// Cards that lie face down, and what they add to the running count.
typedef struct {
    int cards, tags;
} Hidden;
// The player's level, and those one true count either side of it.
typedef struct {
    int here, below, above;
} Levels;

INLINE Levels only(int level) { return (Levels){level, level, level}; }
INLINE int level_of(int count, int running) { return level_at[3 * slot_of(count) + 1 + sign(running)]; }
INLINE int key_play(int level, int up, int situation) {
    return plays[(level * UPCARD_SLOTS + up) * SITUATIONS + situation];
}
INLINE bool has_index(int up, int situation) { return reads_count[up * SITUATIONS + situation]; }

// With the card at this place face down as well.
INLINE Hidden hide(bool flawed, Hidden hidden, int place) {
    const int *counts = running_counts(flawed);
    return (Hidden){hidden.cards + 1, hidden.tags + counts[place + 1] - counts[place]};
}

// Where the count stands for the player, with the cards before `place` dealt.
INLINE Levels levels_at(bool flawed, Deal deal, Hidden hidden, int place) {
    const int *counts = running_counts(flawed);
    if (deal.hole >= 0) hidden = hide(flawed, hidden, deal.hole);
    int running = counts[place] - hidden.tags, unseen = unseen_at(place) + hidden.cards;
    if (place > pack_size) {  // The discards were shuffled, so only this round's cards are known.
        running += starting_count - counts[deal.first];
        unseen += deal.first - burn;
    }
    if (!flawed) return only(level_of(deciding_count(running, unseen, 0, 0), running));
    if (place >= belief.lost_at) return only(CHART);
    int count = believed_count(place, running, unseen, 0, 0);
    return (Levels){
        level_of(count, running),
        level_of(count - count_step, running - count_step * QUARTERS),
        level_of(count + count_step, running + count_step * QUARTERS),
    };
}

// The play of the player's `decision`th choice of the round.
INLINE int choose_play(bool flawed, Deal deal, Levels levels, int situation, int decision) {
    int play = key_play(levels.here, deal.up, situation);
    if (!flawed) return play;
    int moment = deal.first * DECISIONS + decision, cell = deal.up * SITUATIONS + situation;
    if (has_index_errors && has_index(deal.up, situation)) {
        int by_chart = key_play(CHART, deal.up, situation);
        int below = key_play(levels.below, deal.up, situation), above = key_play(levels.above, deal.up, situation);
        if (happens(index_errors[cell * SIDES + side_of_index(by_chart, play, below, above)], FOR(INDEX, moment)))
            play = play != by_chart ? by_chart : below != play ? below : above;
    }
    if (!has_misplays) return play;
    const double *chances = misplays + (deal.nervous * CELLS + cell) * (SURRENDER + 1);
    if (happens(chances[SURRENDER], FOR(PLAY, moment)))
        for (play = HIT; !happens(chances[play], FOR(PLAY, moment));) play++;
    return play;
}

// The same, with the cards before `place` dealt. The count is worked out only where it matters.
INLINE int choose_at(bool flawed, Deal deal, Hidden hidden, int place, int situation, int decision) {
    if (!has_index(deal.up, situation)) return choose_play(flawed, deal, only(ANY_COUNT), situation, decision);
    return choose_play(flawed, deal, levels_at(flawed, deal, hidden, place), situation, decision);
}

// Against an ace.
INLINE bool choose_insurance(bool flawed, Deal deal, Levels levels) {
    bool right = insures[levels.here];
    if (!flawed) return right;
    int side = side_of_index(false, right, insures[levels.below], insures[levels.above]);
    return right != happens(insurance_errors[side], FOR(INSURANCE, deal.first));
}

// Take any card that the play calls for. Gives whether the hand has another choice.
INLINE bool draw_for(int play, int *held, int *place) {
    bool draws = (play == HIT) | (play == DOUBLE);
    *held = after_card[*held][card_at(*place) & -draws];
    *place += draws;
    // HIT is 0, so this is one test: the processor has one thing to guess, and not three.
    return totals[*held] + 21 * play < 21;
}
