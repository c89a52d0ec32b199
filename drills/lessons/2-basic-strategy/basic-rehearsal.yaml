title: Basic-strategy rehearsal
description: Twenty minutes at your own table. With the basic goal, "ready" is earned here.
drill: table
stage: basic-strategy
order: 90
time_to_master: 30m
up_to: basic-strategy
rehearsal: yes
teach: |
  Twenty minutes of your own game, with your bet put out for you and no help. You have ten seconds for each answer.
  You may pause three times, for ten minutes in all. Leaving fails it, and ends any earlier pass.

  You may miss one play in fifty. Never take insurance or even money. A pass stands for 30 days.
