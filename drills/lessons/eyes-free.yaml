title: Eyes-free counting
description: The cards are spoken. It needs the browser; a terminal shows them.
drill: running-count
spoken: yes
pace: 1.3s
cards_per_question: 8-14
questions: 8
pass:
  accuracy: 85%
teach: |
  Shut your eyes, and keep the count by ear. It trains you to hold the number while other things are said.

  Answer by swiping anywhere: up or down for one, right or left for five. Each count is said back. Tap twice to give it.

  Sound needs the browser: start it with `cutcard web`. A terminal shows the cards instead. For a drill to take
  with you, run `cutcard worksheet eyes-free --audio drill.wav`.
