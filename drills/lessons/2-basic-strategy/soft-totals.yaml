title: Soft totals
description: Hands with an ace that counts 11.
drill: basic-strategy
stage: basic-strategy
order: 20
priority: first
time_to_master: 35m
focus: soft
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
  skills: hitting, standing, doubling
teach: |
  One card cannot bust a soft hand, so it is played boldly. Soft 13 is A,2 and soft 18 is A,7. Ds means
  double, or stand if you may not.

  The higher your total, the more weak upcards you double against. Soft 18 is the one that people get wrong:
  it feels safe, but is behind a 9 or a 10.
