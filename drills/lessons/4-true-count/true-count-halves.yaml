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

  Ask how many times the decks fit: 2.5 goes into 7 twice, with most of a third time over. Then use the
  rounding below. Rounded down, +7 gives +2, but -7 gives -3. With half a deck left, the true count is twice
  the running count.
