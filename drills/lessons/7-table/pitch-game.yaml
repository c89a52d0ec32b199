title: A pitch game
description: Two decks, dealt face down.
drill: table
stage: table
order: 60
time_to_master: 60m
rules: 2D H17 DAS
penetration: 65%
dealing: face-down
shoes: 3
seats: 4
pace: 0.8s
help: practice
check_every: 2-4
pass:
  accuracy: 90%
  skills: counting
teach: |
  In a pitch game the dealer holds the deck, and the others hold their first two cards face down. You see
  them when a hand busts, doubles, splits or is settled.
  Count each card when it is shown, and do not count the hit cards a second time at the end.
