# Tags as in QFIT's table of counting systems.
name: Red 7
description: "Hi-Lo with red sevens counted. Unbalanced, so there is no true count."
tags:
  2-6: +1
  red 7: +1
  black 7: 0
  8-9: 0
  T: -1
  A: -1
starting_count: -2 x decks
pivot: 0
