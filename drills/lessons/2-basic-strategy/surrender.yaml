title: Surrender
description: The few hands that lose more than half the bet.
drill: basic-strategy
stage: basic-strategy
order: 40
time_to_master: 12m
focus: surrender
questions: 20
answer_time: 8s
pass:
  accuracy: 90%
  skills: surrendering
teach: |
  R is surrender, which is right when playing on would lose more than half your bet on average. The small
  letter says what to do if you may not.

  Late surrender (LS) is open once the dealer has checked for a blackjack. If your own table has none, this
  lesson adds it. A pair follows its own row.
