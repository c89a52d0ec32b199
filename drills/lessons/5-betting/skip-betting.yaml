title: Do you know your bets already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: betting
stop_at_misses: 2
pass:
  accuracy: 90%
parts:
  - {title: From count to bet, drill: betting, show: decks, questions: 18, answer_time: 8s}
teach: |
  This asks for your own bet at each count.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
