title: Own
drill: chain
questions: 2
parts:
  - {drill: basic-strategy, cells: H16 v T}
  - {drill: betting, bet: 12.50}
