# Tags as in QFIT's table of counting systems.
name: Hi-Lo
description: "The usual first system, and the one that most published indices are for."
tags:
  2-6: +1
  7-9: 0
  T: -1
  A: -1
