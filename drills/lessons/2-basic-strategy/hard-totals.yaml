title: Hard totals
description: Hit, stand or double, with no ace to fall back on.
drill: basic-strategy
stage: basic-strategy
order: 10
priority: first
time_to_master: 30m
focus: hard
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
  skills: hitting, hitting stiff hands, standing, doubling
teach: |
  Find your total on the left and the upcard on top. H is hit, S is stand, and Dh is double (or hit if you may
  not). Learn the rule beside each row.

  Hard 12 to 16 is a stiff hand: one card can bust it. A dealer showing 2 to 6 busts often, so let the dealer
  take the risk. Against 7 or more you have to.
