title: Do you know the chart already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: basic-strategy
stop_at_misses: 4
pass:
  accuracy: 94%
parts:
  - {title: The whole chart, drill: basic-strategy, questions: 50, answer_time: 6s}
teach: |
  This asks for the right play in every kind of hand.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
