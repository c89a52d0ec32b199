title: Indices at speed
description: Every index, among plenty of ordinary hands.
drill: deviations
stage: deviations
order: 60
time_to_master: 60m
decoys: 40%
questions: 50
answer_time: 4s
pass:
  accuracy: 96%
  speed: 2.5s
  skills: deviating
teach: |
  At a table, most hands have no index. The danger of having learnt some is seeing them everywhere, so two
  hands in five here are decoys.
