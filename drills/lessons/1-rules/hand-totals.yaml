title: Adding up a hand
description: What each card is worth, and when an ace is 1 or 11.
drill: hand-reading
stage: rules
order: 10
priority: first
time_to_master: 6m
ask: total
questions: 15
answer_time: 15s
pass:
  accuracy: 85%
  skills: reading soft hands, dropping the ace
teach: |
  You play against the dealer, and try to end nearer to 21 without going over. Going over is a bust, and loses
  at once.

  Cards from 2 to 10 are worth their number, and J, Q and K are worth 10. An ace (A) is worth 11, or 1 if 11
  would bust the hand. Suits never matter.
