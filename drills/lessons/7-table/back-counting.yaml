title: Back-counting
description: Watch from behind, and play only the good rounds.
drill: table
stage: table
order: 80
time_to_master: 40m
shoes: 2
seats: 5
pace: 0.55s
help: practice
back_counting: yes
pass:
  accuracy: 90%
  skills: counting, raising
teach: |
  Back-counting is counting from behind the table. You start each shoe standing.
  Watch while the count is low. When it is high enough, sit down, or
  bet behind another player, whose play you must then live with. Bet 0 to leave your seat.

  The first shoe is shuffled so that its count runs high.
