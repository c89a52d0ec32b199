title: With company
description: A whole shoe with two other players.
drill: table
stage: table
order: 40
priority: core
time_to_master: 30m
seats: 3
pace: 0.9s
help: practice
pass:
  accuracy: 90%
  skills: counting
teach: |
  Other players' cards count as much as yours. Take each hand's first two cards as a pair: most cancel out.

  A hand that busts is swept away at once, so count its last card as it lands. Errors are corrected after the round.
