title: Adding up a hand
description: What each card is worth, and when an ace is 1 or 11.
drill: hand-reading
stage: rules
order: 10
ask: total
questions: 15
answer_time: 15s
pass:
  accuracy: 85%
teach: |
  You play against the dealer, and try to end nearer to 21 without going over. Going over is a bust, and loses
  at once.

  Cards from 2 to 10 are worth their number. Jacks, queens and kings are worth 10. An ace is worth 11, unless
  that would bust the hand; then it is worth 1. Suits never matter.

  So A,6 is 17. Draw a 9 to it and it is 16, not 26.
