title: Betting in play
description: Let the count size your bets.
drill: table
stage: betting
order: 40
priority: core
time_to_master: 25m
up_to: betting
seats: 3
rounds: 15
pace: 0.9s
help: coached
check_every: 3-5
swings: yes
pass:
  accuracy: 85%
  skills: raising
teach: |
  Now the bets are yours. As the cards are swept away, work out the count and bet your ramp.

  The shoe is shuffled so that its count runs high, far more often than in a casino.
