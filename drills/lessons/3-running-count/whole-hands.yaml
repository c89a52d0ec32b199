title: Whole hands
description: The net of a finished hand, in one look.
drill: card-values
stage: running-count
order: 30
pictures: nets 5 K 3 | T 2 4 9; tags
time_to_master: 25m
cards: 3-5
questions: 25
answer_time: 8s
pass:
  accuracy: 92%
  speed: 3s
  skills: tagging aces
teach: |
  At a table it is easiest to count each hand as it is finished. Cross out the cards that cancel, skip the
  zeros, and read what is left.
