title: Chain
drill: chain
parts:
  - {drill: true-count, rules: 1D}
  - {drill: true-count, system: omega-2}
  - {drill: betting, bet: 5}
