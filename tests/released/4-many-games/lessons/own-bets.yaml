title: Bets
drill: betting
questions: 4
