title: What a hand is paid
description: Wins, pushes, blackjacks, doubles, splits and insurance.
drill: hand-reading
stage: rules
order: 50
priority: first
time_to_master: 12m
ask: payout
questions: 14
answer_time: 30s
pass:
  accuracy: 85%
  skills: paying blackjacks, paying doubles, paying splits, paying insurance
teach: |
  A win pays your bet, and in a tie (a push) you keep it. A blackjack, or natural, is 21 in your first two
  cards. It pays extra, and only ties with the dealer's.

  - Double: match your bet and take exactly one card.
  - Split: match your bet and play a pair (two of a value) as two hands.
  - Surrender: give up half your bet, where it is offered.
  - Insurance: half your bet that the dealer has blackjack, paid 2:1.
  - Even money: take a plain win for your blackjack against an ace.
