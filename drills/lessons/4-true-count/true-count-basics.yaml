title: Dividing by whole decks
description: The running count for each deck that is left.
drill: true-count
stage: true-count
order: 20
rules: 6D H17 DAS
show: decks
resolution: full
questions: 20
answer_time: 12s
pass:
  accuracy: 90%
teach: |
  The true count is the running count divided by the decks left. It says how rich the shoe is, and it is what
  your bets and plays depend on.

  +9 with 3 decks left is +3. Where the division is not exact, use the rounding below. Take care with
  negatives: rounded down, -3 ÷ 2 is -2, not -1. This lesson always uses six decks.
