// A short cut for the usual round, in which the player has one box and nobody insures, splits or surrenders.
#pragma once
#include "round.h"

enum { NOT_PLAIN = -1 };

// Any game with early surrender has it against a ten.
INLINE bool may_be_plain(void) { return has_hole_card && !face_down && !offers_early_surrender[TEN]; }

// Each of these two gives the last play, which may be a split or a surrender that is still to make.
INLINE int play_by_chart(Deal deal, int seat, int *held, int *place) {
    int card = card_at(first_card(deal, seat)), second = card_at(second_card(deal, seat));
    *held = two_cards(card, second);
    for (int situation = situation_of(OPENING, card, second);; situation = situations[*held]) {
        int play = key_play(CHART, deal.up, situation);
        if (!draw_for(play, held, place)) return play;
    }
}

INLINE int play_own_hand(bool flawed, Deal deal, int situation, int *held, int *place, bool *is_perfect) {
    for (int decision = 0;; situation = situations[*held], decision++) {
        int play = choose_at(false, deal, (Hidden){0}, *place, situation, decision);
        if (flawed && (has_misplays || has_index(deal.up, situation))) {
            int right = play;
            play = choose_at(true, deal, (Hidden){0}, *place, situation, decision);
            *is_perfect &= play == right;
        }
        if (!draw_for(play, held, place)) return play;
    }
}

// It gives what `play_round` would, or ends at NOT_PLAIN.
INLINE Played play_plain_round(bool flawed, int first, int seats, bool nervous) {
    int place = first + 2 * seats + 2, held;
    Deal deal = {first, seats, card_at(first + seats), place - 1, nervous};
    if (deal.up == ACE && choose_insurance(flawed, deal, levels_at(flawed, deal, (Hidden){0}, place)))
        return (Played){NOT_PLAIN};
    int card = card_at(first_card(deal, seats - 1)), second = card_at(second_card(deal, seats - 1));
    bool natural = is_natural(card, second), any_live = false, is_perfect = true;
    if (is_natural(deal.up, card_at(deal.hole))) return (Played){place, natural - 1, 1, .is_perfect = true};

    for (int seat = 0; seat < seats - 1; seat++) {
        int before = place;
        if (play_by_chart(deal, seat, &held, &place) >= SPLIT) return (Played){NOT_PLAIN};
        bool has_natural = (place == before) & (totals[held] == 21);
        any_live |= (player_scores[held] != PLAYER_BUST) & !has_natural;
    }
    held = two_cards(card, second);
    int situation = situation_of(OPENING, card, second);
    int play = natural ? STAND : play_own_hand(flawed, deal, situation, &held, &place, &is_perfect);
    if (play >= SPLIT) return (Played){NOT_PLAIN};
    int score = player_scores[held], stake = 1 + (play == DOUBLE);
    any_live |= (score != PLAYER_BUST) & !natural;
    int dealer_score = play_dealer(deal.up, card_at(deal.hole), any_live, &place);
    return (Played){place, natural ? natural_pays : won(stake, score, dealer_score), stake, .is_perfect = is_perfect};
}

APART Played play_perfect_round(int first, int boxes) { return play_round(false, first, boxes, false); }
APART Played play_flawed_round(int first, int boxes, bool nervous) { return play_round(true, first, boxes, nervous); }

// By the short cut if it can be. `is_plain` is what `may_be_plain` gave.
INLINE Played play_any_round(bool flawed, bool is_plain, int first, int boxes, bool nervous) {
    if (is_plain && boxes == 1) {
        // With the seats as a constant, a player who is alone gets code of their own.
        Played played = table_seats == 1 ? play_plain_round(flawed, first, 1, nervous)
                                         : play_plain_round(flawed, first, table_seats, nervous);
        if (played.end != NOT_PLAIN) return played;
    }
    return flawed ? play_flawed_round(first, boxes, nervous) : play_perfect_round(first, boxes);
}
