title: The true count in play
description: Count, read the tray and divide, between rounds.
drill: table
stage: true-count
order: 55
priority: core
time_to_master: 20m
up_to: true-count
seats: 3
rounds: 12
pace: 0.9s
help: coached
check_every: 2-3
swings: yes
pass:
  accuracy: 85%
  skills: counting, reading the tray, dividing
teach: |
  Between rounds you are asked for the running count, the decks left and the true count. The tray is at the
  top left.

  The other players' cards count as much as yours. Your bet is still put out for you.
