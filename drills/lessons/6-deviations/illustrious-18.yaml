title: The Illustrious 18
description: The standard set of index plays.
drill: deviations
stage: deviations
order: 30
priority: core
time_to_master: 50m
surrenders: 0
questions: 45
answer_time: 7s
pass:
  accuracy: 90%
  skills: deviating
teach: |
  Don Schlesinger picked out the Illustrious 18: the departures from the chart that give most of the gain.
  Where they do not fit your game, you get the best ones computed for it.

  An index of zero or less works the same way: at or above it, make the first play, and below it, the other.
