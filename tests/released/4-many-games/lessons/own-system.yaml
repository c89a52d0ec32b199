title: My tags
drill: card-values
system: mine
questions: 7
