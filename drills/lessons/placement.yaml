title: Placement test
description: A few minutes to find where you should start.
drill: chain
placement: yes
pass:
  accuracy: 80%
parts:
  - {title: Hand totals, stage: rules, drill: hand-reading, ask: total, questions: 5, answer_time: 8s}
  - {title: Basic strategy, stage: basic-strategy, drill: basic-strategy, questions: 10, answer_time: 6s}
  - {title: Running count, stage: running-count, drill: running-count, pace: 0.8s, questions: 3, answer_time: 6s}
  - {title: True count, stage: true-count, drill: true-count, show: tray, questions: 5, answer_time: 10s}
teach: |
  A few questions from the first four stages of the course. It is fine to know none of it: let the time run
  out, or guess.

  Your course will start at the first stage that needs work. Nothing is locked either way.
