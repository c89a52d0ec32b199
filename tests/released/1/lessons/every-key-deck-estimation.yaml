title: Every key
drill: deck-estimation
tolerance: 0.25
description: One line about this lesson.
teach: What to read before starting.
stage: running-count
order: 50
questions: 20
time_limit: '3:00'
answer_time: 5s
pass:
  accuracy: 90%
rules: 6D H17 DAS
penetration: 75%
burn: 1
system: hi-lo
rounding: floor
resolution: half
indices: auto
ramp: 1:1 2:2 3:4 4:8
bet: 25
limits: 25-1000
overrides:
  H11 v A: hit
