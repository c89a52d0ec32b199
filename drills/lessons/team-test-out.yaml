title: Team test-out
description: The same exam for every candidate, whatever their settings.
drill: table
fixed: yes
rules: 6D H17 DAS
system: hi-lo
indices: illustrious-18
ramp: 1:1 2:2 3:4 4:8 5:12
bet: 25
shoes: 2
seats: 5
pace: 0.6s
help: silent
answer_time: 10s
swings: yes
pass:
  accuracy: 0%
  strategy_errors: 0
  insurance_errors: 0
  count_errors: 1
  count_within: 1
  deck_errors: 0
  bet_or_index_errors: 1
  skills: counting, reading the tray, dividing, raising, deviating, insuring, doubling, splitting
teach: |
  Two shoes with no help, by the conventions shown here and not by your own. To pass: no basic-strategy,
  insurance or deck-estimate error, the count off at most once and by 1, and at most one bet or index error.

  Give each candidate a profile. `cutcard team team-test-out` then sets their results side by side.
