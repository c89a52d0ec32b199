// One round at any table: the offers, each seat's box, the dealer and the payouts.
#pragma once
#include "choices.h"
#include "dealer.h"

INPUT(int, table_seats)  // The player's is the last. A second box is an extra seat.
INPUT(int, max_hands)
INPUT(bool, has_hole_card)
INPUT(bool, refunds_raises)
INPUT(double, natural_pays)
INPUT(bool, offers_even_money)
TABLE(byte, offers_early_surrender, UPCARD_SLOTS)  // By the upcard's value.
INPUT(bool, face_down)  // Whether the other seats' first two cards, and their double cards, are hidden until needed.

// How a box stands once it is played. It has no hands if it was surrendered, or never played.
typedef struct {
    bool natural, surrendered_early, insured, raised;
    int hands;
    struct {
        int score, stake, end;
    } hand[MOST_HANDS];  // `end` is the place after its last card.
} Box;

// `net` and `staked` are for one unit, spread over the player's boxes. `end` is the place after the round.
// A flawed player's round `is_perfect` if it is known to have taken the same cards as a perfect player's.
typedef struct {
    int end;
    double net, staked;
    bool has_split, is_perfect;
} Played;

INLINE int first_card(Deal deal, int seat) { return deal.first + seat; }
INLINE int second_card(Deal deal, int seat) { return deal.first + deal.seats + 1 + seat; }
INLINE bool is_players(int seat) { return seat >= table_seats - 1; }

// The second box numbers its choices apart, so that its mistakes are not the first one's over again.
INLINE int first_decision(int seat) { return (seat == table_seats) * (DECISIONS / 2); }

INLINE Hidden hide_opening(bool flawed, Hidden hidden, Deal deal, int seat) {
    return hide(flawed, hide(flawed, hidden, first_card(deal, seat)), second_card(deal, seat));
}

// With what another seat still has face down after playing: a double card, or the first two of a plain stand.
INLINE Hidden hide_played(bool flawed, Hidden hidden, Deal deal, int seat, const Box *box) {
    for (int hand = 0; hand < box->hands; hand++) {
        if (box->hand[hand].stake > 1) hidden = hide(flawed, hidden, box->hand[hand].end - 1);
        else if (box->hands == 1 && box->hand[0].score != PLAYER_BUST)
            hidden = hide_opening(flawed, hidden, deal, seat);
    }
    return hidden;
}

// Play out one seat's hands into `box`. Gives the next place.
INLINE int play_box(bool flawed, Deal deal, Hidden hidden, int seat, int place, Box *box) {
    int card = card_at(first_card(deal, seat)), second = card_at(second_card(deal, seat));
    int held = two_cards(card, second), situation = situation_of(OPENING, card, second);
    for (int hands = 1, finished = 0, decision = first_decision(seat);; decision++) {
        int play = is_players(seat) ? choose_at(flawed, deal, hidden, place, situation, decision)
                                    : key_play(CHART, deal.up, situation);
        if (draw_for(play, &held, &place)) {
            situation = situations[held];
            continue;
        }
        if (play == SURRENDER) return place;
        if (play == SPLIT) {
            hands++;
        } else {
            box->hand[finished].score = player_scores[held];
            box->hand[finished].stake = 1 + (play == DOUBLE);
            box->hand[finished].end = place;
            if (++finished == hands) {
                box->hands = hands;
                box->raised = (hands > 1) | (play == DOUBLE);
                return place;
            }
        }
        second = card_at(place++);
        held = two_cards(card, second);
        situation = situation_of(hands < max_hands ? MAY_RESPLIT : BOX_FULL, card, second);
    }
}

// Early surrender and insurance, which come before any hand is played.
INLINE void answer_offers(bool flawed, Deal deal, Hidden hidden, int seat, int dealt, Box *box) {
    Levels levels = is_players(seat) ? levels_at(flawed, deal, hidden, dealt) : only(CHART);
    if (offers_early_surrender[deal.up]) {
        int offer = situation_of(OFFERED_SURRENDER, card_at(first_card(deal, seat)), card_at(second_card(deal, seat)));
        int play = is_players(seat) ? choose_play(flawed, deal, levels, offer, first_decision(seat))
                                    : key_play(CHART, deal.up, offer);
        box->surrendered_early = play == SURRENDER;
    }
    box->insured =
        is_players(seat) && deal.up == ACE && !box->surrendered_early && choose_insurance(flawed, deal, levels);
}

INLINE bool took_even_money(const Box *box) { return box->natural & box->insured & offers_even_money; }

// What a unit bet on the box wins.
INLINE double settle(const Box *box, int dealer_score) {
    bool dealer_natural = dealer_score == DEALER_NATURAL;
    if (box->surrendered_early) return -0.5;
    if (took_even_money(box)) return 1;
    double net = !box->insured ? 0 : dealer_natural ? 1 : -0.5;
    if (box->natural) return net + (dealer_natural ? 0 : natural_pays);
    if (dealer_natural && (refunds_raises || !box->raised)) return net - 1;
    if (!box->hands) return net - 0.5;
    for (int hand = 0; hand < box->hands; hand++)
        net += won(box->hand[hand].stake, box->hand[hand].score, dealer_score);
    return net;
}

// What a unit bet on the box came to, with its doubles, splits and insurance.
INLINE double staked_on(const Box *box) {
    double staked = !box->hands + 0.5 * (box->insured && !took_even_money(box));
    for (int hand = 0; hand < box->hands; hand++) staked += box->hand[hand].stake;
    return staked;
}

// The player has the last `boxes` seats. With none, the others play alone and only `end` has a meaning.
INLINE Played play_round(bool flawed, int first, int boxes, bool nervous) {
    int seats = table_seats + boxes - 1, up = card_at(first + seats), dealt = first + 2 * seats + 1 + has_hole_card;
    Deal deal = {first, seats, up, has_hole_card ? dealt - 1 : -1, nervous};
    bool may_be_natural = (up == ACE) | (up == TEN);
    bool peeked_natural = has_hole_card & is_natural(up, card_at(dealt - 1));
    bool has_offers = (up == ACE) | offers_early_surrender[up];

    int place = dealt;
    Hidden hidden = {0}, hidden_at_offer = {0};
    bool any_live = false, any_waiting = false;  // A box that waits is settled by whether the dealer has a natural.
    static Box last_two[2];
    for (int seat = 0; seat < seats; seat++) {
        Box *box = &last_two[seat % 2];
        box->natural = is_natural(card_at(first_card(deal, seat)), card_at(second_card(deal, seat)));
        box->surrendered_early = box->insured = box->raised = box->hands = 0;
        bool hides = face_down && !is_players(seat);
        if (has_offers) {
            answer_offers(flawed, deal, hidden_at_offer, seat, dealt, box);
            if (hides && !box->surrendered_early) hidden_at_offer = hide_opening(flawed, hidden_at_offer, deal, seat);
        }
        if (box->natural | box->surrendered_early | peeked_natural) {
            any_waiting |= box->natural & !took_even_money(box);
            // A natural is turned over and paid as soon as the dealer is known to have none.
            if (hides && box->natural && may_be_natural && !has_hole_card)
                hidden = hide_opening(flawed, hidden, deal, seat);
            continue;
        }
        place = play_box(flawed, deal, hidden, seat, place, box);
        for (int hand = 0; hand < box->hands; hand++) any_live |= box->hand[hand].score != PLAYER_BUST;
        any_waiting |= box->insured | !box->hands | (box->raised & refunds_raises);
        if (hides) hidden = hide_played(flawed, hidden, deal, seat, box);
    }

    int hole = has_hole_card ? card_at(deal.hole) : any_live | (any_waiting & may_be_natural) ? card_at(place++) : 0;
    int dealer_score = play_dealer(up, hole, any_live, &place);
    if (is_natural(up, hole)) dealer_score = DEALER_NATURAL;
    const Box *box = &last_two[(seats + 1) % 2], *before = &last_two[seats % 2];
    if (boxes < 2) return (Played){place, settle(box, dealer_score), staked_on(box), box->hands > 1};
    double net = settle(box, dealer_score) + settle(before, dealer_score), staked = staked_on(box) + staked_on(before);
    return (Played){place, net / 2, staked / 2, box->hands > 1 || before->hands > 1};
}
