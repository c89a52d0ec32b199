# Tags as in QFIT's table of counting systems.
name: KO
description: "Knock-Out. Unbalanced, so there is no true count: bet and play by the running count."
tags:
  2-7: +1
  8-9: 0
  T: -1
  A: -1
starting_count: 4 - 4 x decks
key_counts: {1: +2, 2: +1, 6: -4, 8: -6}
pivot: +4
insure_at: +3
