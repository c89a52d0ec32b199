title: Your first indices
description: The few plays that give most of the gain.
drill: deviations
stage: deviations
order: 20
priority: core
time_to_master: 20m
top: 5
surrenders: 0
questions: 24
answer_time: 10s
pass:
  accuracy: 90%
  skills: deviating
teach: |
  With many tens left, you bust more when you hit a stiff hand, and you draw better when you double. So as the
  count rises you stand, double and split more.

  Learn these few first. Some hands in the drill have no index; for those the chart holds.
