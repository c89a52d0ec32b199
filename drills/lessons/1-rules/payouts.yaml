title: What a hand is paid
description: Wins, pushes, blackjacks, doubles, splits and insurance.
drill: hand-reading
stage: rules
order: 50
ask: payout
questions: 14
answer_time: 30s
pass:
  accuracy: 85%
teach: |
  A win pays your bet, and in a tie (a push) you keep it. A blackjack, or natural, is 21 in your first two
  cards: it pays extra, and only ties with the dealer's.

  - Double: match your bet and take exactly one card.
  - Split: match your bet and play a pair as two hands.
  - Surrender: give up half your bet, where it is offered.
  - Insurance: half your bet that the dealer has blackjack, paid 2:1.
  - Even money: take 1:1 for your blackjack against an ace.

  Type what you gain or lose in all, such as 15, 0 or -20.
