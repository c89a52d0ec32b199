title: Dividing by half decks
description: Finer estimates, harder sums.
drill: true-count
stage: true-count
order: 30
show: decks
resolution: half
questions: 20
answer_time: 8s
pass:
  accuracy: 90%
  speed: 4s
teach: |
  To divide by a half, double both numbers: 7 ÷ 2.5 is 14 ÷ 5.

  You need only the whole part, so ask how many times the decks fit. 2.5 goes into 7 twice, and not three
  times. With half a deck left, the true count is twice the running count.
