title: Forty hands
description: Table time for the basic goal, rich in the hands that you miss.
drill: table
stage: basic-strategy
order: 80
time_to_master: 25m
up_to: basic-strategy
shoes: 4
rounds: 40
seats: 2
pace: 0.6s
help: practice
answer_time: 10s
weak_spots: yes
pass:
  accuracy: 95%
  skills: hitting, standing, doubling, splitting
teach: |
  Your bet is put out for you, and errors are corrected after each round. Never take insurance or even money.

  The hands that you have been missing come up far more often than in a casino, so what you win here says
  nothing about the game. With the basic goal, "Am I ready?" asks for 60 rounds like these.
