title: Wonging out
description: Leave a bad shoe for a fresh one.
drill: table
stage: table
order: 82
time_to_master: 40m
shoes: 16
rounds: 40
seats: 4
wonging: yes
swings: yes
pass:
  accuracy: 90%
  bet_or_index_errors: 1
  skills: leaving
teach: |
  A shoe that has gone well below zero seldom comes back, and every round of it costs you money. So leave, and
  find one that is being shuffled. This is wonging out.

  After each round, say whether you stay or leave. Leaving costs time, which the simulator counts against you.
  Put your own count under "Wong out at" in the settings, and the simulator and the report will use it.
