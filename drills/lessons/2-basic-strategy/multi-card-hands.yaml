title: Three cards or more
description: The same chart, once doubling is off the table.
drill: basic-strategy
stage: basic-strategy
order: 50
priority: first
time_to_master: 15m
focus: multi-card
questions: 25
answer_time: 8s
pass:
  accuracy: 90%
  skills: hitting, hitting stiff hands, standing
teach: |
  After a hit you can only hit or stand, so the chart becomes simpler. Add up the hand, see whether it is
  soft, and use that row.

  These rows come from the small letters of the full chart: Dh became hit, and Ds became stand.
