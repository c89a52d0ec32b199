title: Spreading to two boxes
description: One box at low counts, and two at high ones.
drill: table
stage: table
order: 45
time_to_master: 40m
shoes: 2
seats: 3
two_boxes: yes
swings: yes
pass:
  accuracy: 90%
  bet_or_index_errors: 1
  skills: spreading
teach: |
  The seat beside you is free. Before each round say how many boxes you play, and then the bet on each. The
  two are marked together, as one bet.

  The shoes are shuffled so that their counts run high and low, far more often than in a casino.
