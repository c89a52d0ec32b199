title: The side count in play
description: Keep the aces at the table, and bet by them.
drill: table
stage: table
order: 65
time_to_master: 120m
pictures: aces; ramp
shoes: 6
rounds: 30
seats: 3
pace: 0.9s
check_every: 2-4
ace_side_count: yes
swings: yes
pass:
  accuracy: 90%
  count_errors: 2
  division_errors: 2
  skills: counting aces, allowing for aces
teach: |
  Keep two counts: the running count, and the aces seen since the shuffle. Bet by the betting count, and play
  by the plain true count.

  Each check asks for the aces and the betting count as well. A wrong bet that follows from either is charged
  to it, and not to your betting.
