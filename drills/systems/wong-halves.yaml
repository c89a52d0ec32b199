# Tags as in QFIT's table of counting systems.
name: Wong Halves
description: "Counts in halves, and follows the betting advantage very closely."
tags:
  2: +0.5
  3-4: +1
  5: +1.5
  6: +1
  7: +0.5
  8: 0
  9: -0.5
  T: -1
  A: -1
