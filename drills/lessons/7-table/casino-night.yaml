title: Casino night
description: Small talk, and a dealer who makes mistakes.
drill: table
stage: table
order: 70
time_to_master: 45m
seats: 5
others: bad
pace: 0.6s
help: practice
dealer_errors: 20%
interruptions: 25%
pass:
  accuracy: 90%
  skills: counting, accepting, challenging
teach: |
  The dealer calls each of your results, and sometimes misreads a total or pays short. Accept the
  call, or challenge it. A wrong call that you accept costs you the money.

  People will talk to you. Say the count to yourself, answer them, and say it again.
