title: Indices in play
description: Spot the hands that the count changes.
drill: table
stage: deviations
order: 35
priority: core
time_to_master: 20m
pictures: indices
seats: 2
rounds: 20
pace: 0.9s
help: coached
check_every: 3-5
swings: yes
pass:
  accuracy: 85%
  skills: deviating, insuring
teach: |
  Most hands still follow the chart. When one of your index hands comes up, stop and take the count as it is
  now, with this round's cards in it.

  The shoe is shuffled so that its count runs high and low.
