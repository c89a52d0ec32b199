title: Do you know the true count already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: true-count
stop_at_misses: 4
pass:
  accuracy: 87%
parts:
  - {title: The tray, drill: deck-estimation, questions: 8, answer_time: 10s}
  - {title: Dividing, drill: true-count, show: decks, questions: 16, answer_time: 8s}
teach: |
  This asks you to judge the decks that are left, and to divide by them.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
