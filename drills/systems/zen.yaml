# Tags as in QFIT's table of counting systems.
name: Zen
description: "A two-level count that gives aces half the weight of tens."
tags:
  2-3: +1
  4-6: +2
  7: +1
  8-9: 0
  T: -2
  A: -1
