title: What the dealer must do
description: The dealer has no choices. Learn the one rule.
drill: hand-reading
stage: rules
order: 40
ask: dealer
questions: 15
answer_time: 8s
pass:
  accuracy: 90%
teach: |
  You get two cards, and the dealer shows one: the upcard. You play first. You may hit (take a card) as often
  as you like, and then stand. If you bust, you lose even if the dealer busts later. That is the house's whole
  advantage.

  The dealer then must hit 16 or less and stand on 17 or more, whatever you hold. Tables differ on one hand
  only: soft 17, such as A,6. A casino prints on the felt whether the dealer hits it (H17) or stands (S17).
