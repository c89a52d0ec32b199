# The table's rules, in words or in shorthand: 6 decks, dealer hits soft 17, DAS.
rules: 6D H17 DAS

# How much of the shoe is dealt before the shuffle: 75%, 4.5/6, or 1.5 cut for decks cut off.
penetration: 75%

# How many cards the dealer discards unseen after a shuffle.
# burn:

# The counting system that you use. Hi-Lo is the usual first one.
# system:

# How you make a true count whole: floor (always down), truncate (toward zero) or round.
# rounding:

# How finely you judge the decks left: to a half, full or quarter deck, or exact.
# resolution:

# The counts at which you depart from the chart: auto, computed, none, or a set's name.
# indices:

# How many index plays you learn, the most valuable first, or all. Insurance comes as well.
# top_indices:

# Index plays that you will not make: split tens, insure, or a cell such as 16 v 9.
# never:

# Whether to compute indices that put off risky doubles and splits until a higher count.
# risk_averse:

# What you bet at each count: 1:1 2:2 3:4 is four units from +3, and 3:2x4 is two boxes of four. Money works too: 1:$10 2:$25.
# ramp:

# Your betting unit, usually your smallest bet. Mistakes are priced at it.
bet: 25

# The table's smallest and largest bet, such as 25-1000.
# limits:

# Cells of the chart that you play your own way, such as H11 v A: hit.
# overrides:

# Whether you count the aces too, to adjust your bets. For Hi-Opt I, Hi-Opt II and Omega II.
# ace_side_count:

# The count, such as -2, at or below which you leave a shoe for a fresh one. With an unbalanced system it is for the top of the shoe, and rises with the decks dealt.
# wong_out:

# This file's version.
format: 2

# Whether a shoe's penetration and the seats, if left out, take the poor end: two thirds, and 4 seats. Otherwise they are 75% and 1. Set-up turns it on.
cautious: false

# How many play at your table, you included. A full table deals fewer rounds.
seats: 7

# Whether the cards go back into a machine after each round. Such a game cannot be counted.
shuffling_machine: false

# How the simulator deals: face-up, face-down, or auto for face down with 1 or 2 decks.
dealing: auto

# The minutes that it takes you to find a fresh shoe, when you wong out of one.
wong_minutes: 4

# The money that you set aside for blackjack, and can afford to lose.
bankroll: 40000

# The currency of your money, such as EUR. Left out, it is USD. Nothing is converted.
currency: EUR

# How many rounds you play in an hour, or auto: 209 alone, down to 52 at a full table.
rounds_per_hour: auto

# How many minutes Today's practice lasts.
daily_minutes: 10

# The day of your next casino trip. Today then follows a plan for it.
# trip:

# The stage of the course from which lessons are suggested. The placement test sets it.
start_at: rules

# The colours of the screen: dark or light.
theme: dark

# How suits are drawn: as symbols, or as letters if your font draws them badly.
suits: symbols

# Set to no, the home screen opens with the first questions again.
welcomed: true

# What Cutcard guessed of your rules and bet. Delete this once you have checked them.
# guessed:

# A bankroll that an earlier Cutcard may have made up. No figure uses it.
# unconfirmed_bankroll:

# The games that you have saved, by name.
# games:

# The last game that you switched from without saving it.
# previous_game:
