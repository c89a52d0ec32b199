title: Rush
description: Three minutes or three misses. How many hands can you get right?
drill: chain
rush: yes
time_limit: 3:00
stop_at_misses: 3
parts:
  - {drill: basic-strategy, focus: hard, questions: 8, answer_time: 6s}
  - {drill: basic-strategy, focus: "hard, pairs", questions: 10, answer_time: 5s}
  - {drill: basic-strategy, questions: 12, answer_time: 4s}
  - {drill: basic-strategy, focus: "soft, doubles", questions: 15, answer_time: 3.5s}
  - {drill: basic-strategy, focus: "soft, pairs, multi-card", questions: 15, answer_time: 3s}
  - {drill: basic-strategy, focus: "soft, pairs, multi-card", questions: 20, answer_time: 2.5s}
  - {drill: basic-strategy, focus: "soft, pairs, multi-card", questions: 20, answer_time: 2s}
  - {drill: basic-strategy, focus: "soft, pairs, multi-card", questions: 900, answer_time: 1.5s}
teach: |
  Play each hand by the chart. The hands get harder and the time gets shorter, from six seconds down to one and a half.
  Running out of time is a miss.

  It is a game, so "Am I ready?" takes no notice of it.
