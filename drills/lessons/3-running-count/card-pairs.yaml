title: Pairs of cards
description: Two cards at a glance. Many cancel out.
drill: card-values
stage: running-count
order: 20
pictures: nets 5 K | 3 6 | A 8; tags
priority: core
time_to_master: 25m
cards: 2
questions: 40
answer_time: 5s
pass:
  accuracy: 95%
  speed: 1.5s
  skills: tagging aces
teach: |
  Fast counters read two cards as one. A small card and a big one often cancel, and need no thought at all.

  Give the net of the two tags with its sign, such as -1 or 2.
