title: Two tables at once
description: Back-count both, and join the better.
drill: two-tables
stage: table
order: 85
time_to_master: 90m
answer_time: 10s
pass:
  accuracy: 85%
  skills: joining
teach: |
  Watching two tables gives you twice as many good shoes to join. Cards come now on the left and now on the
  right, and each side has its own count.

  Always say the two in the same order, such as "three, minus two", and change only one of them at a time.
