title: From count to bet
description: Divide, then bet.
drill: betting
stage: betting
order: 30
show: decks
questions: 20
answer_time: 8s
pass:
  accuracy: 90%
  speed: 4s
teach: |
  Now both steps together: turn the running count into a true count, and that into a bet. With an unbalanced
  system there is nothing to divide.

  Check the sign first. At zero or below you need no division to know that the bet is your smallest.
