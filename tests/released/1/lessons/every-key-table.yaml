title: Every key
drill: table
shoes: 1
rounds: null
seats: 5
seat: null
boxes: 1
others: chart
come_and_go: true
dealing: auto
pace: 0.7
help: practice
check_every: 3-7
bankroll: null
dealer_errors: 0%
interruptions: 0%
back_counting: false
sit_at: null
leave_below: null
stack: ''
description: One line about this lesson.
teach: What to read before starting.
stage: running-count
order: 50
questions: 10000
time_limit: '3:00'
answer_time: 5s
pass:
  accuracy: 90%
  decks_within: 0.5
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
