title: Soft and hard hands
description: Telling whether one more card could bust you.
drill: hand-reading
stage: rules
order: 20
priority: first
time_to_master: 6m
ask: soft-or-hard
questions: 20
answer_time: 8s
pass:
  accuracy: 90%
  skills: reading soft hands, dropping the ace
teach: |
  A hand is soft while it holds an ace that counts 11. One more card cannot bust it, because the ace can drop
  to 1. Every other hand is hard.

  A,6 is soft 17. A,6,K is hard 17: the ace has already dropped. The two are played very differently, so learn
  to see which you hold at a glance.
