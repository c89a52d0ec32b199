title: The hands people miss
description: "Twelves, soft 18s and nines: the borders of the chart."
drill: basic-strategy
stage: basic-strategy
order: 60
pictures: chart H9 H10 H11 H12 H13 S18 S19 P4 P9
time_to_master: 20m
cells: [H12 v 2, H12 v 3, H12 v 4, H13 v 2, H16 v 7, H9 v 2, H9 v 3, H10 v T, H11 v A, S18 v 2, S18 v 3,
        S18 v 8, S18 v 9, S18 v T, S18 v A, S19 v 6, S15 v 4, P9 v 7, P9 v 9, P4 v 5, P6 v 2, P7 v 7]
questions: 25
answer_time: 6s
pass:
  accuracy: 92%
  skills: hitting, standing, doubling
teach: |
  These plays feel wrong, so they are the first to slip. Hitting 12 feels reckless, but only a ten busts it.
  Soft 18 feels made, but it is behind a 9 or a 10.

  After a miss, look at the bars: they show how much is really at stake.
