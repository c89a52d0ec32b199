title: Surrender
description: The few hands that lose more than half the bet.
drill: basic-strategy
stage: basic-strategy
order: 40
focus: surrender
questions: 20
answer_time: 8s
pass:
  accuracy: 90%
teach: |
  Surrender gives up half your bet before you take a card. It is right when playing on would lose more than
  that on average, which means winning less than about one time in four.

  In most shoe games that is hard 16 (but not 8,8) against 9, 10 or ace, and hard 15 against 10. A dealer who
  hits soft 17 adds a few more against an ace.

  If your own table has no surrender, this lesson adds late surrender to it.
