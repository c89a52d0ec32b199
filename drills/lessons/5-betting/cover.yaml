title: Betting with cover
description: Bets that follow the count without showing it.
drill: betting
stage: betting
order: 55
time_to_master: 15m
with_cover: yes
show_ramp: yes
questions: 24
answer_time: 10s
pass:
  accuracy: 90%
teach: |
  A bet that leaps up after a loss, or drops after a win, looks like counting. Cover is a few rules that tie each bet
  to the last one. Start from your ramp's bet, look at the last round, and move only as far as the rules allow.

  With two boxes, compare the money on both together. You may always sit out. After that, or at a fresh table, bet by
  your ramp.

  Cover is dear: see its price in the simulator before you take it up. Unless your game has cover of its own, this
  lesson uses the three commonest rules.
