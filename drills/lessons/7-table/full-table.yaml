title: A full table
description: Seven seats, two boxes and bad players.
drill: table
stage: table
order: 50
time_to_master: 45m
seats: 7
seat: 3
boxes: 2
two_boxes: yes
added_keys: two_boxes
others: bad
pace: 0.7s
help: practice
check_every: 2-5
pass:
  accuracy: 90%
  skills: counting, spreading
teach: |
  You have two boxes in the middle of the table. Play one at low counts, and
  both at high ones, with about three quarters of a one-box bet on each. The shoe is shuffled so that its
  count runs high.

  The others split tens and stand on anything. That does not change your odds, only your temper: count their
  cards and play your own.
