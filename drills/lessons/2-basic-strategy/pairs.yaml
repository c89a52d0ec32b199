title: Pairs
description: When two hands are better than one.
drill: basic-strategy
stage: basic-strategy
order: 30
focus: pairs
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
teach: |
  Split aces, to start two hands from 11. Split 8s, to get away from 16. Never split 10s, which already make
  20, or 5s, which make a 10 to double.

  Split 2s, 3s, 6s and 7s against weak upcards, and more freely if you may double afterwards; then split 4s
  against 5 and 6 too. Split 9s except against 7, 10 and ace: your 18 already beats the 17 that a 7 suggests.

  Without a hole card, aces and 8s have exceptions against a ten or an ace. The drill follows your table.
