title: The Illustrious 18
description: The standard set of index plays.
drill: deviations
stage: deviations
order: 30
surrenders: 0
questions: 45
answer_time: 7s
pass:
  accuracy: 90%
teach: |
  Don Schlesinger picked out the eighteen departures that give a shoe player most of what there is to gain.
  Where they do not fit your system or table, you get the best eighteen computed for it.

  An index of zero or less works the same way: at or above it, make the first play, and below it, the other.
