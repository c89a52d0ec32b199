title: Counting in play
description: Play your hand and keep the running count.
drill: table
stage: running-count
order: 55
priority: core
time_to_master: 20m
up_to: running-count
seats: 1
rounds: 10
pace: 1.1s
help: coached
check_every: 1-2
pass:
  accuracy: 85%
  skills: counting
teach: |
  Now count while you play. Add each card as it is turned up, yours and the dealer's. The hole card counts
  only when it is shown.

  Say the count to yourself before each play, and again after it. Your bet is put out for you.
