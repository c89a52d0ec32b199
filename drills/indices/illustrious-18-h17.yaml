name: Illustrious 18 and Fab 4 (H17)
source: Don Schlesinger's multi-deck lists, as reprinted. Reprints differ by 1 in places, and the H17 list is the less certain.
system: hi-lo
rules: 4D 5D 6D 7D 8D H17 PEEK OBO NS LS
insurance: +3
plays:
  - {cell: H16 v T, index: 0, at_or_above: stand, below: hit}
  - {cell: H15 v T, index: +4, at_or_above: stand, below: hit}
  - {cell: PT v 5, index: +5, at_or_above: split, below: stand}
  - {cell: PT v 6, index: +4, at_or_above: split, below: stand}
  - {cell: H10 v T, index: +4, at_or_above: double, below: hit}
  - {cell: H12 v 3, index: +2, at_or_above: stand, below: hit}
  - {cell: H12 v 2, index: +3, at_or_above: stand, below: hit}
  - {cell: H11 v A, index: -1, at_or_above: double, below: hit}
  - {cell: H9 v 2, index: +1, at_or_above: double, below: hit}
  - {cell: H10 v A, index: +3, at_or_above: double, below: hit}
  - {cell: H9 v 7, index: +3, at_or_above: double, below: hit}
  - {cell: H16 v 9, index: +5, at_or_above: stand, below: hit}
  - {cell: H13 v 2, index: -1, at_or_above: stand, below: hit}
  - {cell: H12 v 4, index: 0, at_or_above: stand, below: hit}
  - {cell: H12 v 5, index: -2, at_or_above: stand, below: hit}
  - {cell: H12 v 6, index: -3, at_or_above: stand, below: hit}
  - {cell: H13 v 3, index: -2, at_or_above: stand, below: hit}
  # The Fab 4, for tables with late surrender.
  - {cell: H14 v T, index: +3, at_or_above: surrender, below: hit}
  - {cell: H15 v T, index: 0, at_or_above: surrender, below: hit}
  - {cell: H15 v 9, index: +2, at_or_above: surrender, below: hit}
  - {cell: H15 v A, index: -1, at_or_above: surrender, below: hit}
