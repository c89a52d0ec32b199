title: Do you know the running count already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: running-count
stop_at_misses: 2
pass:
  accuracy: 90%
parts:
  - {title: Running count, drill: running-count, pace: 0.8s, cards_per_flash: 1-2, questions: 10, answer_time: 6s}
teach: |
  This asks you to keep the count at a dealer's pace.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
