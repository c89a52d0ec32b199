# The house rules in shorthand, such as 6D H17 DAS LS.
rules: 2D H17 DAS LS 6:5

# How much is dealt before the shuffle: 75% or 4.5/6.
penetration: 2/3

# Cards burnt after a shuffle.
burn: 2

# The counting system; `cutcard systems` lists them.
system: zen

# How a true count is made whole: floor, truncate or round.
rounding: truncate

# How finely decks left are judged: half, full, quarter or exact.
resolution: quarter

# The index set: auto, computed, none, or a set's name.
indices: none

# Units to bet at each count, such as 1:1 2:2 3:4.
ramp: 0:1 2:4

# One betting unit. Mistakes are priced at this bet.
bet: 12.5

# The table's smallest and largest bet, such as 25-1000.
limits: 10-500

# Chart cells to play another way, such as H11 v A: hit.
overrides:
  H11 v A: H

# This file's version.
format: 1

# The money that you set aside for play.
bankroll: 5000

# Rounds that you play in an hour.
rounds_per_hour: 80

# How long Today's practice lasts.
daily_minutes: 15

# The stage from which the next lesson is suggested; the placement test sets it.
start_at: true-count

# dark or light.
theme: light

# symbols, or letters for a font that draws suits badly.
suits: letters
