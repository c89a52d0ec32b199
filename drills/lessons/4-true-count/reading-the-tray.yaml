title: Reading the tray
description: How many decks are left, from the pile of discards.
drill: deck-estimation
stage: true-count
order: 10
resolution: half
tolerance: 0.5
questions: 15
answer_time: 12s
pass:
  accuracy: 85%
teach: |
  A count of +6 means far more with one deck left than with five, so you need to know how much is left. You
  cannot see into the shoe, but you can see the discard tray.

  Judge the decks in the tray and take them from the decks in the game. Answer with the decks left, such as
  3.5. Find the half-way point of the tray first, and work from there.
