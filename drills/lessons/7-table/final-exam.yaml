title: Final exam
description: Six shoes, with no help.
drill: table
stage: table
order: 100
time_to_master: 240m
shoes: 6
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
  count_errors: 2
  count_within: 1
  deck_errors: 0
  decks_within: 0.5
  bet_or_index_errors: 2
  skills: counting, reading the tray, dividing, raising, deviating, insuring, doubling, splitting
teach: |
  Six shoes, with no corrections. To pass: no basic-strategy or insurance error, the running count never off by
  more than 1 and off at most twice, every deck estimate fair, and at most two bet or index errors.

  You have ten seconds for each answer. The shoes are shuffled so that their counts run both high and low.

  This is Cutcard's own standard of accuracy. "Ready" is earned at the dress rehearsal, at your own table.
