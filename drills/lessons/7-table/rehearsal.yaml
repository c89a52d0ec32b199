title: Dress rehearsal
description: An hour at your own table. "Ready" is earned here.
drill: table
stage: table
order: 110
priority: core
time_to_master: 90m
rehearsal: yes
teach: |
  One hour of your own game, seats and pace, on fresh shoes and with no help. You have ten seconds for each answer.
  You may pause three times, for ten minutes in all. Leaving fails it, and ends any earlier pass.

  You need not be perfect. You may miss 3% of plays, 5% of bets and a fifth of index plays, and slip once in
  150 cards. The last twenty minutes are also marked by themselves, since that is when people tire.

  A pass stands for 30 days. "Am I ready?" says when it is worth sitting.
