title: Two boxes
description: When to play a second box, and how much to put on each.
drill: betting
stage: betting
order: 50
time_to_master: 15m
two_boxes: yes
questions: 24
answer_time: 8s
pass:
  accuracy: 90%
  skills: spreading
teach: |
  A box is the spot where one bet goes. Two of them face the same dealer, so they tend to win and lose together,
  and your full bet on each is overbetting. Put about three quarters of it on each: more money, at the same risk.

  Stay on one box while the count is low. Many casinos ask twice the minimum on each of two.

  Unless your own ramp has two boxes, this one is made from it by that rule. To play it everywhere, write such
  steps into your ramp: 3:2x3 is two boxes of three units from +3. Say the boxes, and then the bet on each.
