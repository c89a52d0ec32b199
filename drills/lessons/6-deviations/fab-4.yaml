title: The Fab 4 surrenders
description: When the count changes a surrender.
drill: deviations
stage: deviations
order: 40
time_to_master: 15m
top: 0
insurance: no
questions: 20
answer_time: 7s
pass:
  accuracy: 90%
  skills: deviating
teach: |
  A rich shoe makes a stiff hand against a strong upcard even worse, so you surrender more. The four most
  valuable such plays are called the Fab 4.

  Where surrender is right, it comes before any index for standing. If your own table has no surrender, this
  lesson adds late surrender to it.
