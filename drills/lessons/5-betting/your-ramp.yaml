title: Your bet ramp
description: How much to bet at each count, with the ramp in view.
drill: betting
stage: betting
order: 10
show_ramp: yes
questions: 12
answer_time: 10s
pass:
  accuracy: 90%
teach: |
  Most of a counter's gain comes from betting little when the house has the edge and more when you do. In
  Hi-Lo each point of true count is worth about half a percent.

  A ramp fixes the bet for each count in advance, so that you never bet on a feeling. Even the best bets win
  only a little more than they lose, so the swings are large. Sim on the home screen shows the risk to your
  bankroll, and suggests a ramp to fit it.

  Type the bet in money.
