// A hand that is held is one number: its total with aces as 1, plus HAS_ACE if it holds one.
// All about it is looked up, which spares the processor a guess.
#pragma once
#include "shoe.h"

// The higher score wins. A player's bust loses even to a dealer's.
enum { PLAYER_BUST = -1, DEALER_BUST = 0, DEALER_NATURAL = 22 };
enum { HELD = 2 * HAS_ACE };

static byte after_card[HELD][CARD_SLOTS];  // A value of 0 stands for no card.
static byte totals[HELD];
static int situations[HELD];  // For three cards or more.
static int player_scores[HELD], dealer_scores[HELD];

static void tabulate_hands(void) {
    for (int held = 0; held < HELD; held++) {
        int hard = held % HAS_ACE;
        bool is_soft = held >= HAS_ACE && hard <= 11;
        int total = totals[held] = hard + 10 * is_soft;
        situations[held] = total + (is_soft ? SOFT : HARD);
        player_scores[held] = total <= 21 ? total : PLAYER_BUST;
        dealer_scores[held] = total <= 21 ? total : DEALER_BUST;
        for (int card = 0; card <= TEN; card++)
            after_card[held][card] = min(hard + card, HAS_ACE - 1) + HAS_ACE * (held >= HAS_ACE || card == ACE);
    }
}

INLINE int two_cards(int card, int second) { return after_card[after_card[0][card]][second]; }
INLINE bool is_natural(int card, int second) { return two_cards(card, second) == HAS_ACE + 11; }

// `kind` is OPENING, OFFERED_SURRENDER, MAY_RESPLIT or BOX_FULL.
INLINE int situation_of(int kind, int card, int second) { return kind + 10 * (card - 1) + second - 1; }

INLINE int won(int stake, int score, int dealer_score) { return stake * sign(score - dealer_score); }
