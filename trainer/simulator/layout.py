"""The numbers that Python and the kernel must agree on. The build hands each of them to the C compiler."""

HIT, STAND, DOUBLE, SPLIT, SURRENDER = range(5)

MOST_CARDS, MOST_HANDS = 8 * 52, 4
QUARTERS = 4  # In a point of the running count, which the kernel keeps in whole numbers.
LUCK_BITS = 53  # In a random draw, which are as many as a float holds.
FRACTION_BITS = 40  # After the point, in a count that is yet to be rounded.

# Counts are held within this, which is one past the furthest that a ramp or an index can name.
COUNT_REACH = 201
COUNT_SLOTS = 2 * COUNT_REACH + 1

# A situation is one of these plus 10 * first card + second card, with aces as 0...
OPENING, OFFERED_SURRENDER, MAY_RESPLIT, BOX_FULL = range(0, 400, 100)
# ...or, for three cards or more, one of these plus the total.
HARD, SOFT = 400, 422
SITUATIONS = 444
UPCARD_SLOTS = 11  # The length of a table by the upcard's value, whose row 0 is unused.

HAS_ACE = 32  # A hand that is held is its total with aces as 1, plus this if it holds one.
CARD_SLOTS = 16  # The width of a table by a card's value. A power of two is the quickest to step through.

# Levels of the count. The chart is for the other seats and for an index that is forgotten.
CHART, ANY_COUNT = range(2)

# A card is one number: its value, and from these bits up its place in a deck and its tag.
FACE_BIT, TAG_BIT = 8, 16
