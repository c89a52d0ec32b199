title: Do you know the rules already?
description: A short check. Pass it, and your course skips this stage.
drill: chain
skips: rules
stop_at_misses: 2
pass:
  accuracy: 90%
parts:
  - {title: Soft and hard, drill: hand-reading, ask: soft-or-hard, questions: 4, answer_time: 8s}
  - {title: The dealer, drill: hand-reading, ask: dealer, questions: 4, answer_time: 8s}
  - {title: Payouts, drill: hand-reading, ask: payout, questions: 4, answer_time: 30s}
teach: |
  This asks you to read hands, play for the dealer and pay bets.

  Pass, and your course skips the stage. If it is new to you, guess: the check soon ends, and the lessons teach it all.
