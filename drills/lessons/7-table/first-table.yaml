title: Your first table
description: Just you, the dealer and a coach.
drill: table
stage: table
order: 20
time_to_master: 15m
seats: 1
rounds: 15
pace: 1.1s
help: coached
check_every: 2-4
pass:
  accuracy: 85%
  skills: counting, raising
teach: |
  Now do it all at once: bet by your ramp, play your hand, and keep the count from round to round.

  Ask for the count whenever you lose it. After a wrong bet or index play the coach asks for your count, to find
  out whether the count or the play was at fault. The shoe is shuffled so that its count runs high.
