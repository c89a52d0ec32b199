title: Edited
drill: true-count
questions: 30
