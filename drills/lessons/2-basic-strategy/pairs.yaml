title: Pairs
description: When two hands are better than one.
drill: basic-strategy
stage: basic-strategy
order: 30
priority: first
time_to_master: 30m
focus: pairs
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
  skills: splitting
teach: |
  P is split. Aces split to start two hands from 11, and 8s to get away from 16. Two 10s are already 20, and
  two 5s are a 10.
