title: What the dealer must do
description: The dealer has no choices. Learn the one rule.
drill: hand-reading
stage: rules
order: 40
priority: first
time_to_master: 5m
ask: dealer
questions: 15
answer_time: 8s
pass:
  accuracy: 90%
  skills: playing soft 17
teach: |
  You get two cards. So does the dealer: one face up, the upcard, and one face down, the hole card. You play
  first. You hit (take a card) as often as you like, then stand (stop).

  The dealer must then hit 16 or less and stand on 17 or more. Tables differ only on soft 17: the dealer hits
  it (H17) or stands (S17). If you bust, you lose even if the dealer busts later.
