title: The whole chart, at speed
description: Every kind of hand, as fast as a dealer expects.
drill: basic-strategy
stage: basic-strategy
order: 70
priority: first
time_to_master: 45m
questions: 60
answer_time: 4s
time_limit: 3:00
pass:
  accuracy: 98%
  speed: 2s
  skills: hitting, standing, doubling, splitting
teach: |
  At a table you will be counting as you play, so the chart must cost you no thought.

  Ask in this order: can I surrender, is it a pair, is it soft? Hands near a border between two plays come up
  most often here.
