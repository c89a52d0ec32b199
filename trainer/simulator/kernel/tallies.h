// What is kept of the rounds: sums by count and, if asked for, a log.
#pragma once
#include "betting.h"
#include "round.h"

INPUT(double, second_box_delay)  // As a share of the time of a round.
// With `has_edges`, each of a flawed player's bets wins a fixed share of itself, whatever the cards do.
ARRAY(double, edges)         // [cards unseen][running count, with the weight of every unseen ace].
ARRAY(double, mean_squares)  // Of what a unit wins, by the boxes that it is spread over.

typedef struct {  // As `results.Sums`.
    double rounds, played, bet, net, net_squared, flat_net, flat_net_squared, delay, shoes, shoe_net_fourth;
} Sums;
typedef struct {
    double count, bet, net, end, staked;
} Logged;

// By count. The last row has the rounds spent finding a fresh shoe, and the sums that belong to no count.
static Sums tally[COUNT_SLOTS + 1];
static Sums *const no_count = &tally[COUNT_SLOTS];

static struct {
    Logged *rows;
    int length;
} round_log;

// For the `number`th round, which started at `first`. Gives what it won.
INLINE double add_round(bool flawed, int number, int first, Bet bet, Played played) {
    double flat_net = played.net, flat_square = flat_net * flat_net;
    if (flawed && has_edges) {
        int running = (shoe.counts[first] + ace_weight * shoe.aces[first]) & -QUARTERS;  // Rounded down.
        flat_net = edges[unseen_at(first) * COUNT_SLOTS + slot_of(running / QUARTERS)];
        flat_square = mean_squares[bet.boxes];
    }
    double net = bet.units * flat_net;
    Sums *sums = &tally[slot_of(bet.count)];
    sums->rounds += 1;
    sums->played += bet.units > 0;
    sums->bet += bet.units;
    sums->net += net;
    sums->net_squared += bet.units * bet.units * flat_square;
    sums->flat_net += flat_net;
    sums->flat_net_squared += flat_square;
    if (bet.boxes > 1 && bet.units) no_count->delay += second_box_delay;
    if (number < round_log.length)
        round_log.rows[number] = (Logged){bet.count, bet.units, net, played.end, bet.units * played.staked};
    return net;
}

// So many rounds from the `number`th pass while the player finds a fresh shoe.
static void add_walk(int number, int rounds) {
    no_count->rounds += rounds;
    for (int row = number; row < min(number + rounds, round_log.length); row++) round_log.rows[row] = (Logged){0};
}

INLINE void add_shoe(double net) {
    no_count->shoes += 1;
    no_count->shoe_net_fourth += (net * net) * (net * net);
}
