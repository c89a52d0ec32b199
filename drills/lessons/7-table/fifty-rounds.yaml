title: Fifty rounds
description: Table time for "Am I ready?", with counts that swing.
drill: table
stage: table
order: 80
priority: core
time_to_master: 90m
shoes: 4
rounds: 50
seats: 3
pace: 0.7s
help: practice
answer_time: 10s
swings: yes
pass:
  accuracy: 92%
  skills: counting, raising, deviating, insuring
teach: |
  "Am I ready?" asks for 150 rounds like these from the last 30 days: no coach, and a dealer's pace. With its
  other standards they say when to sit the dress rehearsal, where "ready" is earned.

  The shoes are shuffled so that their counts run high and low. So you will make your biggest bets
  and meet negative counts far more often than in a casino. What you win here says nothing about the game.
  With one or two decks, its four shoes end before fifty rounds do.
