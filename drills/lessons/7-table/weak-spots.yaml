title: Your weak spots
description: Shoes that are rich in the hands and counts that you get wrong.
drill: table
stage: table
order: 85
time_to_master: 30m
shoes: 3
rounds: 30
seats: 3
pace: 0.7s
help: practice
answer_time: 10s
swings: yes
weak_spots: yes
pass:
  accuracy: 90%
  skills: counting, raising
teach: |
  Two hands in five may be ones that you have been missing, and half of the shoes run to any counts that trouble you.
  Every card still counts as usual.

  "Am I ready?" knows which hands were picked, and does not take them for your usual rate of errors.
