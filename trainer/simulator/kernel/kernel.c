// The simulator's loop over shoes and rounds, and what the module exports. docs/method.md gives its model.
#include "plain_round.h"
#include "tallies.h"

INPUT(double, walk)  // The rounds that it takes to find a fresh shoe.
INPUT(bool, has_flaws)
INPUT(bool, changes_plays)
INPUT(bool, has_upsets)
INPUT(double, big_bet)
INPUT(double, nervous_from)
INPUT(int64_t, shuffle_key)
INPUT(int64_t, mistake_key)
INPUT(int64_t, shoe_number)

static LastRound before_shuffle;

INLINE void begin_shoe(bool flawed, Key key) {
    lay_pack(key);
    if (ace_weight) count_aces();
    if (!flawed) return;
    begin_believing(hash(mistake_key, shoe_number));
    miscount(burn, 0);
    if (ace_weight) miscount_aces();
}

// The player's own round. `next` is set to where the next one begins.
//
// A flawed player is dealt the very rounds that a perfect one is. If their own play decided where the next round
// began, one misplay would change the rest of the shoe, and that luck would drown its cost. Each still plays their
// own number of boxes, and leaves when they think it right.
INLINE Played play_bet(bool flawed, bool is_plain, int first, Bet bet, int *next) {
    int boxes = max(bet.paired_boxes, 1);
    bool may_differ = flawed && (changes_plays || bet.boxes != boxes);
    Played own = may_differ ? play_any_round(true, is_plain, first, bet.boxes, bet.units >= nervous_from)
                            : play_any_round(false, is_plain, first, boxes, false);
    *next = own.end;
    if (!bet.paired_boxes) {
        // An empty seat is dealt no cards. The round above only showed what a bet would have won.
        *next = play_perfect_round(first, 0).end;
        if (!bet.units) own.net *= own.end <= shoe.laid, own.end = *next;
    } else if (may_differ && !(own.is_perfect && bet.boxes == boxes)) {
        *next = play_perfect_round(first, boxes).end;
    }
    return own;
}

// With `has_edges`, the cards only decide where the next round begins, and what cover allows. Many players are then
// dealt the same few shoes, so each round is kept for those who come after.
INLINE Played recall_round(Key key, int number, int first, int boxes) {
    enum { KEPT = 1 << 15 };
    static struct Kept {
        Key round;
        short end, has_split;
        float net;
    } kept[KEPT];
    Key round = key + 4 * first + boxes;
    struct Kept *own = &kept[number % KEPT];
    if (own->round == round) return (Played){own->end, .net = own->net, .has_split = own->has_split};
    Played played = play_perfect_round(first, boxes);
    if (played.end <= pack_size) *own = (struct Kept){round, played.end, played.has_split, played.net};
    return played;
}

// Gives the rounds done by the end of the shoe.
INLINE int play_shoe(bool flawed, bool covered, int done) {
    Key key = hash(shuffle_key, shoe_number);
    begin_shoe(flawed, key);
    shoe_number++;
    bool is_plain = may_be_plain();
    double net = 0;
    bool was_seated = false;
    LastRound last = covered && hold_at_shuffle ? before_shuffle : (LastRound){0};
    for (int first = burn, next; first < cut;) {
        Bet bet = place_bet(flawed, covered, first, was_seated, last);
        if (bet.leaves) {
            int rounds = walk + luck(key, -1);  // A part of a round passes as the chance of a whole one.
            add_walk(done, rounds);
            done += rounds;
            last = (LastRound){0};
            break;
        }
        Played own;
        if (flawed && has_edges) own = recall_round(key, done, first, bet.paired_boxes), next = own.end;
        else own = play_bet(flawed, is_plain, first, bet, &next);
        if (max(next, own.end) > shoe.laid) {
            if (shoe.laid == pack_size && first) {  // The cards ran out: add the discards and play the round again.
                lay_discards(key, first);
                if (flawed) miscount(pack_size, belief.counts[pack_size] - shoe.counts[pack_size]);
                continue;
            }
            own.net = 0;  // Every card is on the table, so the round is void.
        }
        net += add_round(flawed, done++, first, bet, own);
        first = next, was_seated = bet.units > 0, last = (LastRound){{bet.units, bet.boxes}, own.net};
        if (flawed && has_upsets && bet.units > 0) {
            if (own.has_split) upset_count(AFTER_SPLIT, first);
            if (bet.units >= big_bet) upset_count(AFTER_BIG_BET, first);
        }
    }
    add_shoe(net);
    if (covered) before_shuffle = last;
    return done;
}

APART int play_perfect_shoe(int done) { return play_shoe(false, false, done); }
APART int play_covered_shoe(int done) { return play_shoe(false, true, done); }
APART int play_flawed_shoe(int done) { return play_shoe(true, has_cover, done); }

// instance.py says what each of these does.

EXPORT("begin") void begin(void) {
    tabulate_hands();
    before_shuffle = (LastRound){0};
    __builtin_memset(tally, 0, sizeof tally);
    for (int place = 0; place < PLACES; place++) shoe.cards[place] = TEN;  // A round that overruns soon ends.
}

EXPORT("play") int play(int rounds) {
    int done = 0;
    while (done < rounds)
        done = has_flaws ? play_flawed_shoe(done) : has_cover ? play_covered_shoe(done) : play_perfect_shoe(done);
    return done;
}

EXPORT("play_logged") void play_logged(int stretches, int rounds, Logged *rows) {
    round_log.length = rounds;
    for (round_log.rows = rows; stretches--; round_log.rows += rounds) before_shuffle = (LastRound){0}, play(rounds);
    round_log.length = 0;
}

EXPORT("tally") Sums *find_tally(void) { return tally; }
EXPORT("cards") Card *find_cards(void) { return shoe.cards; }
