title: Dividing by whole decks
description: The running count for each deck that is left.
drill: true-count
stage: true-count
order: 20
priority: core
time_to_master: 15m
rules: 6D H17 DAS
show: decks
resolution: full
questions: 20
answer_time: 12s
pass:
  accuracy: 90%
  skills: dividing below zero
teach: |
  The true count is the running count divided by the decks left. It says how rich the shoe is, and your bets
  and plays depend on it.

  Take care below zero. Only a balanced system, whose tags add up to zero over a deck, needs this step. This
  lesson always uses six decks.
