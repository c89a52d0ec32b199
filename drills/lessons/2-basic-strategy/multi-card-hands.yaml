title: Three cards or more
description: The same chart, once doubling is off the table.
drill: basic-strategy
stage: basic-strategy
order: 50
focus: multi-card
questions: 25
answer_time: 8s
pass:
  accuracy: 90%
teach: |
  After a hit you can only hit or stand. Read the hand's total and use the same row of the chart.

  Where the chart says double or surrender, its second letter says what to do instead. Dh means hit, and Ds
  means stand: so 2,4,5 against 6 hits, but A,3,4 against 4 stands.
