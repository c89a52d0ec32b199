title: Soft totals
description: Hands with an ace that counts 11.
drill: basic-strategy
stage: basic-strategy
order: 20
focus: soft
questions: 30
answer_time: 10s
pass:
  accuracy: 90%
teach: |
  One card cannot bust a soft hand, so never stand on soft 17 or less.

  Against a weak upcard, double where the table allows it. The higher your total, the more upcards you double
  against: roughly 5 and 6 for soft 13, and 3 to 6 for soft 17.

  Soft 18 is the one that people get wrong. It doubles against weak upcards, stands against 7 and 8, and hits
  against 9, 10 and, at most tables, an ace.
