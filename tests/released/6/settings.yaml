# This file's version.
format: 2

# Whether a shoe's penetration and the seats, if left out, take the poor end: two thirds, and 4 seats. Otherwise they are 75% and 1. Set-up turns it on.
cautious: false

# All of the table's rules, in words or in shorthand: 6 decks, dealer hits soft 17, DAS.
# rules:

# How much is dealt before the shuffle: 75%, 4.5/6, or 1.5 cut for decks cut off. The cards behind the dealer's coloured cut card are not dealt. Deeper is better.
# penetration:

# How many cards the dealer discards unseen after a shuffle. It is usually one.
# burn:

# The counting system, which gives each card its tag. If in doubt keep Hi-Lo, as most do.
# system:

# Whether you count the aces too, and raise your bets when more are to come. It is for Hi-Opt I, Hi-Opt II and Omega II.
# ace_side_count:

# How you make a true count whole: floor (always down), truncate (toward zero) or round. Follow the book that your indices come from.
# rounding:

# How finely you judge the decks left: to a half, full or quarter deck, or exact. Half suits most people.
# resolution:

# The plays that you change by the count: auto for the usual set, computed, none, or a set's name.
# indices:

# How many index plays you learn, the most valuable first, or all. Insurance comes as well.
# top_indices:

# Index plays that you will not make at any count: split tens, insure, or a cell such as 16 v 9.
# never:

# Whether computed indices put off risky doubles and splits until a higher count, which lowers the swings.
# risk_averse:

# Hands that you play your own way, to follow a book. Write them like H11 v A: hit, S19 v 6: stand
# overrides:

# Your betting unit, which is usually the table's smallest bet. Mistakes are priced at it.
# bet:

# The units that you bet at each count: 1:1 2:2 3:4 is one at +1 or less, two at +2 and four from +3. 3:2x4 is two boxes of four. Amounts of money work too, each with its sign.
# ramp:

# The smallest and the largest bet on the table's sign, such as 25-1000.
# limits:

# Watch each shoe without betting, and play only the good part: 2:0 sits down at a count of +2 and leaves below 0. With no, you play from the shuffle.
# back_count:

# The count, such as -2, at or below which you leave a shoe for a fresh one, or no. With an unbalanced system it is for the top of the shoe, and rises with the decks dealt.
# wong_out:

# Rules that hide your count, at a price: double-at-most, halve-at-most, no-raise-after-loss, no-cut-after-win, hold-after-push, hold-at-shuffle, or none.
cover: no-raise-after-loss hold-after-push

# The minutes that it takes you to find a fresh shoe, when you wong out of one.
wong_minutes: 4

# How many play at your table, you included: 1 to 7. More players mean fewer rounds an hour.
# seats:

# Whether the used cards go back into a machine after every round or two. Such a game cannot be counted.
shuffling_machine: false

# How the simulator deals: face-up, face-down, or auto for face down with one or two decks. Cards that are face down cannot be counted until they are turned over.
dealing: auto

# What you are working toward: count, or basic for flat bets played perfectly by the chart. The course, Today, the plan, trips and “Am I ready?” all follow it.
goal: count

# The money that you set aside for blackjack, and could lose entirely without harm. Even a perfect counter can lose all of it.
# bankroll:

# The code of your money, such as USD, EUR or CHF. Every amount takes its sign; none is converted.
# currency:

# How many rounds you play in an hour, or auto to go by the seats: 209 alone, 84 with four and 52 with seven.
rounds_per_hour: auto

# How many minutes Today's practice lasts.
daily_minutes: 10

# The day of your next casino trip. Today then follows a plan for it.
# trip:

# The stage of the course from which lessons are suggested. The placement test sets it.
start_at: rules

# The colours of the screen: dark or light.
theme: dark

# How a terminal draws the suits: as symbols, or as letters if its font draws them badly.
suits: symbols

# Set to no, the home screen opens with the first questions again.
welcomed: false

# Set when a near trip or a small bankroll made basic your goal. You go on learning to count.
# counts_later:

# What Cutcard guessed of your rules and bet. Delete this once you have checked them.
# guessed:

# A bankroll that an earlier Cutcard may have made up. No figure uses it.
# unconfirmed_bankroll:

# The games that you have saved, by name.
# games:

# The last game that you switched from without saving it.
# previous_game:
