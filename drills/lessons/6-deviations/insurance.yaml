title: Insurance
description: The most valuable departure from basic strategy.
drill: deviations
stage: deviations
order: 10
priority: core
time_to_master: 6m
top: 0
surrenders: 0
decoys: 0%
questions: 12
answer_time: 6s
pass:
  accuracy: 90%
  skills: insuring
teach: |
  An index is the count at which a play changes. At the index or above, insure, however bad your hand. Below
  it, decline, however good.

  Insurance pays 2:1, so it gains when more than a third of the unseen cards are tens. In a fresh shoe fewer
  are, which is why basic strategy never takes it.

  Indices come in named sets. The best known are the Illustrious 18 and, for surrender, the Fab 4.
