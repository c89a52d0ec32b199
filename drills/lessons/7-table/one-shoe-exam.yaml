title: One-shoe exam
description: The final exam in miniature.
drill: table
stage: table
order: 90
time_to_master: 40m
shoes: 1
seats: 5
pace: 0.6s
help: silent
check_every: 3-7
answer_time: 10s
swings: yes
added_keys: answer_time, swings
pass:
  accuracy: 0%
  strategy_errors: 0
  insurance_errors: 0
  count_errors: 1
  count_within: 1
  deck_errors: 0
  decks_within: 0.5
  bet_or_index_errors: 1
  skills: counting, reading the tray, dividing, raising, deviating, insuring, doubling, splitting
teach: |
  One shoe, with no corrections. To pass: no basic-strategy or insurance error, the running count never off by
  more than 1 and off at most once, every deck estimate fair, and at most one bet or index error.

  You have ten seconds for each answer. The shoes are shuffled so that their counts run both high and low.

  This is Cutcard's own standard of accuracy. "Ready" is earned at the dress rehearsal, at your own table.
