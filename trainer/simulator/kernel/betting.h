// What the player does before a round: sit, stand or leave, and how much to bet on how many boxes.
#pragma once
#include "cover.h"
#include "mistakes.h"

TABLE(double, ramp_units, COUNT_SLOTS)  // By count, on all the player's boxes together.
TABLE(int, ramp_boxes, COUNT_SLOTS)     // By count.
INPUT(int, enters_at)
INPUT(int, leaves_below)
ARRAY(int, wongs_out_at)  // By the cards unseen.
INPUT(bool, plays_all)    // Whether every round is played, and on one box.

INPUT(bool, misbets)
INPUT(double, top_units)
ODDS(bet, double)      // By count: the units in all, and the boxes, or 0 for the ramp's.
ODDS(adjustment, int)  // One case: the factor on the surplus aces, and the shift in the betting count.
INPUT(double, stay_rate)
INPUT(double, leave_rate)
ARRAY(double, seat_errors)  // [0 for standing or 1 for seated][side].
INPUT(bool, has_edges)      // See tallies.h.

typedef struct {
    int count;         // The actual one, whatever the player believed.
    double units;      // On all `boxes`.
    int boxes;         // Never 0, since what a bet would have won is tallied all the same.
    int paired_boxes;  // Those of the perfectly played round that decides where the next begins. 0 if it is sat out.
    bool leaves;       // For a fresh shoe.
} Bet;

INLINE int believed_betting_count(int first) {
    if (first >= belief.lost_at) return -COUNT_REACH;
    adjustment_outcome adjustment = ace_weight ? draw_adjustment(0, IN(ADJUSTMENT, first)) : (adjustment_outcome){1, 0};
    int weight = adjustment.first * ace_weight;
    int count = believed_count(first, running_counts(true)[first], unseen_at(first), weight, belief.aces[first]);
    return count + adjustment.second;
}

// A back-counter who bet nothing on the last round has given up the seat, even where it was the ramp that said so.
INLINE bool takes_seat(bool flawed, int first, int count, bool was_seated) {
    int lead = count - (was_seated ? leaves_below : enters_at);
    if (!flawed) return lead >= 0;
    int side = side_of_index(false, lead >= 0, lead >= count_step, lead >= -count_step);
    return (lead >= 0) != happens(seat_errors[was_seated * SIDES + side], IN(SEAT, first));
}

INLINE bool leaves_shoe(bool flawed, int first, int count) {
    bool should = count <= wongs_out_at[unseen_at(first)];
    if (!flawed) return should && first > burn;
    // Someone who has lost the count does not know that the shoe is bad.
    if (first <= burn || first >= belief.lost_at) return false;
    return should != happens(should ? stay_rate : leave_rate, IN(LEAVING, first));
}

// A wrong bet is off from the covered one by the same factor as from the ramp's. But that makes none a record.
INLINE double misbet_units(double covered, double asked, double made) {
    if (!asked || covered == asked) return made;
    double scaled = covered * (made / asked), most = made > top_units ? made : top_units;
    return scaled < most ? scaled : most;
}

// For the round that starts at `first`.
INLINE Bet place_bet(bool flawed, bool covered, int first, bool was_seated, LastRound last) {
    int count = deciding_count(shoe.counts[first], unseen_at(first), ace_weight, shoe.aces[first]);
    bool may_misread = flawed && (miscounts || misjudges || ace_weight || first >= belief.lost_at);
    int believed = may_misread ? believed_betting_count(first) : count, slot = slot_of(believed);
    Wager wanted = {ramp_units[slot], plays_all ? 1 : ramp_boxes[slot]};
    if (covered) wanted = apply_cover(wanted, last);
    bet_outcome made = {wanted.units, 0};
    if (flawed && misbets) {
        made = draw_bet(slot, FOR(BET, first));
        made.first = misbet_units(wanted.units, ramp_units[slot], made.first);
    }
    Bet bet = {count, made.first, .boxes = 1, .paired_boxes = 1};
    if (plays_all) return bet;

    bet.leaves = leaves_shoe(flawed, first, believed);
    if (!takes_seat(flawed, first, believed, was_seated)) return (Bet){count, 0, .boxes = 1, .leaves = bet.leaves};
    bet.boxes = made.second ? made.second : wanted.boxes;
    bet.paired_boxes = (covered ? wanted.boxes : ramp_boxes[slot_of(count)]) * (ramp_units[slot_of(count)] > 0);
    // A habit of playing the wrong boxes changes how fast good cards are used up, which is a part of its cost.
    if (made.second && !has_edges) bet.paired_boxes = bet.boxes;
    return bet;
}
