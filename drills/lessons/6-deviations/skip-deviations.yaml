title: Do you know your indices already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: deviations
stop_at_misses: 5
pass:
  accuracy: 90%
parts:
  - {title: Index plays, drill: deviations, questions: 40, answer_time: 7s}
teach: |
  This asks for the plays that the count changes.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
