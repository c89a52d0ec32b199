title: Basic strategy in play
description: Real rounds, with only the plays to get right.
drill: table
stage: basic-strategy
order: 65
priority: first
time_to_master: 12m
up_to: basic-strategy
seats: 2
rounds: 15
pace: 0.6s
help: coached
pass:
  accuracy: 85%
  skills: hitting, standing, doubling, splitting
teach: |
  At a table a hand grows card by card, and may need several plays. Ask each time: may I surrender, is it a
  pair, is it soft?

  Your bet is put out for you. A right play often loses, so judge yourself by the coach and not by the money.
