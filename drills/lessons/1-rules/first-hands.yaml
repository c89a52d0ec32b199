title: Your first hands
description: Sit down and play a few rounds, with a coach beside you.
drill: table
stage: rules
order: 60
priority: first
time_to_master: 8m
up_to: basic-strategy
seats: 1
rounds: 8
pace: 0.8s
help: coached
pass:
  accuracy: 0%
  skills: hitting, standing
teach: |
  Now play. The cards come from the shoe, the holder at the dealer's side, and your bet is put out for you.

  Every hand has one play that does best on average. Together they are called basic strategy, and are written
  as a chart. You need not know it yet: while you are learning, the right play is shown under the table.

  To pass, know when to stop. Stand on a hard 17 or more, and on a hard 13 or more if the dealer shows 2 to 6.
  Otherwise take a card.
