title: Hard totals
description: Hit, stand or double, with no ace to fall back on.
drill: basic-strategy
stage: basic-strategy
order: 10
focus: hard
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
teach: |
  Basic strategy is the play that does best on average for each hand against each upcard. Counting builds on
  it, so it has to be automatic.

  A dealer showing 2 to 6 busts often. Then stand on 13 to 16, and on 12 against 4 to 6. Against 7 or more,
  hit until you have 17. Double 11 against 2 to 10, and against an ace if the dealer hits soft 17. Double 10
  against 2 to 9, and 9 against 3 to 6.

  That is the outline; your table may move a few borders. C on the home screen shows its exact chart.
