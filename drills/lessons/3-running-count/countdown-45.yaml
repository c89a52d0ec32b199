title: One deck in 45 seconds
description: The classic drill, against a stopwatch.
drill: countdown
stage: running-count
order: 80
time_to_master: 40m
questions: 3
answer_time: 10s
pass:
  accuracy: 100%
  speed: 45s
teach: |
  A whole deck always counts to the same number, so a few cards are held back and you cannot guess the end.
  Turn the cards as fast as you can stay right.

  The usual marks for one deck are 45 seconds for a beginner, 30 to keep up with a dealer, and 25 to have
  attention to spare.
