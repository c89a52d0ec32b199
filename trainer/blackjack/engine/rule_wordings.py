"""The ways in which counters, players and casinos' signs word each rule.

The codes are those of Current Blackjack News, the Blackjack Review encyclopedia and bjmath.com.
Patterns are matched in lower case. A space in one stands for any spaces or hyphens, or none.
"""

NO_EFFECT = ""
NO_HOLE_CARD = "no hole card"  # It needs ENHC or OBO beside it.
NUMBERS = {
    "one": 1, "single": 1, "two": 2, "double": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "eight": 8,
}  # fmt: skip
NUMBER = rf"([0-9]{{1,3}}|{'|'.join(NUMBERS)})"

# Words that can be left out of any sentence without changing a rule. No negation, condition or exception belongs here.
FILLER = (
    "the|an?|this|my|our|(?:it|there)(?:'s)?|(?:you|they)(?:'re)?|we|i|players?|dealers?|casino|house|table|game|"
    "blackjack|rules?:?|is|are|has|have|uses?|does|may|can|must|will|always|also|only|but|with|w/(?!o)|"
    "(?:allowed|permitted)(?: to)?|allows?|offers?|lets?"
)
AND, OR = r"and|&|\+|plus", "n?or"

_CANNOT = "(?:can not|can'?t|may not|must not)"
_ALLOWED = "(?:allowed|permitted|offered|available|possible)"
# What says that a rule is in force, or that it is not, before its name or after it.
YES_BEFORE = "(?:may|can|allows?|offers?|lets? you|(?:allowed|permitted) to)"
NO_BEFORE = (
    "(?:no|non|without|w/o|neither|(?:not|never|cannot|(?:ca|wo|do|does|is|are)n'?t)"
    "(?: (?:allowed|permitted|able) to| allow| offer| have| let you)?)(?: any)?"
)
_ENDS = r"(?=\s*(?:[,;|.)\n]|$|but\b))"
YES_AFTER = f"(?:(?: is| are)? (?:{_ALLOWED}|ok(?:ay)?)| [:=?] (?:yes|y|true|{_ALLOWED})| yes{_ENDS})"
# A bare "no" after a rule belongs to the next rule, unless the clause ends there.
NO_AFTER = (
    f"(?:(?: is| are| [:=])? (?:(?:not|never|isn'?t|aren'?t) {_ALLOWED}|prohibited|forbidden|disallowed|unavailable)"
    f"| [:=?] (?:no|n|none|false|never)|(?: is| are)? (?:no|not|none|isn'?t|aren'?t){_ENDS})"
)

_DOUBLE = "doubl(?:e|es|ing)(?: down)?"
_DOUBLE_ON = (
    f"(?:do?|{_DOUBLE}(?: is| are|:)?(?: allowed| permitted)?(?: only)?(?: on| (?:restricted|limited) to)?"
    "(?: hard)?(?: totals of)?)"
)
_ANY_TWO = f"{_DOUBLE}(?: is|:)?(?: allowed| permitted)?(?: on)? any(?:thing|(?: first)?(?: (?:two|2))?(?: cards)?)"
_AFTER_SPLIT = "after (?:a |you )?split(?:s|ting)?(?: (?:a )?pairs?)?"
_RESPLIT = "re split(?:s|ting)?"
_PAIRS = "(?: (?:any |a )?pairs?)?"
SPLIT = f"(?:pairs (?:may|can) be )?(?:re )?split(?:s|ting)?{_PAIRS}"
_17 = "(?:17|seventeen)(?:'?s)?"
_ALL_17 = f"(?:on )?(?:a )?(?:soft|all) {_17}"
_HITS, _STANDS = "(?:hit(?:s|ting)?|draws?)", "st(?:and|ay|ick)s?"
BLACKJACK = "(?:black jacks?|bj|naturals?)"
_TENS = "(?:a )?(?:10|ten)s?"
_ONE_CARD = "(?:only )?(?:one|1) card(?: only| each)*"
_ONCE = "(?:only )?(?:once|one time)(?: only)?"
_TWO_TO_ONE = "(?:2|two) (?::|to|/) (?:1|one)"

# A wording, and the token or tokens that it means.
SYNONYMS = {
    "sd": ("1D",),
    "dd": ("2D",),
    f"{_STANDS} on {_17}|soft 17 [:=] {_STANDS}": ("S17",),
    f"{_STANDS} on hard {_17}|soft 17 [:=] {_HITS}": ("H17",),
    f"doa|d2|da 2|{_ANY_TWO}": ("DA2",),
    f"{_ANY_TWO},? (?:and|&|including|even) {_AFTER_SPLIT}": ("DA2", "DAS"),
    f"{_DOUBLE_ON} 9(?: (?:to |through )?11|[,/]? 10[,/]? (?:or |and |& )?11)(?: only)?": ("D9",),
    f"{_DOUBLE_ON} 10(?: (?:to |or |and |& )?11|[,/] 11)(?: only)?": ("D10",),
    f"{_DOUBLE_ON} 11(?: only)?": ("D11",),
    "do9": ("D9",),
    "do10": ("D10",),
    "nds": ("NDAS",),
    "spl 0": ("SP1",),
    f"spl 1|nrs|(?:pairs (?:may|can) be )?split{_PAIRS} {_ONCE}|one split": ("SP2",),
    f"spl 2|rs3|split{_PAIRS} (?:up to )?(?:twice|(?:2|two) times)|{_RESPLIT} {_ONCE}": ("SP3",),
    f"spl 3|rs4|split{_PAIRS} (?:up to )?(?:3|three) times|{_RESPLIT} (?:up to )?twice": ("SP4",),
    f"spa1|split aces {_ONCE}|aces (?:(?:may|can) (?:only )?be )?split {_ONCE}": ("NRSA",),
    f"aces {_CANNOT} be {_RESPLIT}": ("NRSA",),
    f"spa3|aces (?:may|can) be {_RESPLIT}": ("RSA",),
    f"{_ONE_CARD} (?:to|on) (?:each )?split aces?|split aces (?:get|receive) {_ONE_CARD}": ("NHSA",),
    f"{NO_BEFORE} (?:{_RESPLIT} n?or {_HITS}|{_HITS} n?or {_RESPLIT})(?: of)?(?: split)? aces": ("NRSA", "NHSA"),
    "nls|nsr": ("NS",),
    "surrender(?::| is)? late": ("LS",),
    "esr|(?:full )?early surrender|surrender(?::| is)? early": ("ES",),
    f"e10|(?:es|early surrender) (?:against|vs?\\.?|on) {_TENS}(?: only)?": ("ES10",),
    "european(?: no hole card)?": ("ENHC",),
    "original bets? only|(?:lose only|only lose) (?:your |the )?original bet": ("OBO",),
    "nhc": (NO_HOLE_CARD,),
    "ni": ("NINS",),
    f"21e|{BLACKJACK} pays? even money": ("1:1",),
    f"(?:{BLACKJACK} )?(?:pays? )?3/2": ("3:2",),
    f"(?:{BLACKJACK} )?(?:pays? )?6/5": ("6:5",),
    f"(?:{BLACKJACK} )?(?:pays? )?7/5": ("7:5",),
    "pv|nm|nmse|sc|shoe|notch|toke|pitch|face (?:up|down)|hand (?:held|shuffled)|no mid shoe entry": (NO_EFFECT,),
    f"insurance:?(?: pays)? {_TWO_TO_ONE}|(?:pays )?{_TWO_TO_ONE} (?:on )?insurance(?! pays)": (NO_EFFECT,),
    f"no early surrender|no csm|{_HITS} (?:to |on )?16|split any pair": (NO_EFFECT,),
}
# A survey's code for ENHC that is also a plain word.
ALL = "all"
# What the dealer does or does not do: the token with it, and the token without it.
DEALER_OPTIONS = {
    f"(?:dealer )?{_HITS} {_ALL_17}": ("H17", "S17"),
    f"(?:dealer )?{_STANDS} {_ALL_17}": ("S17", "H17"),
    f"(?:dealer )?(?:(?:peek|check)s? for {BLACKJACK}|peeks?|(?:takes? )?(?:a )?hole card)": ("PEEK", NO_HOLE_CARD),
    "h 17": ("H17", "S17"),
    "s 17": ("S17", "H17"),
}
# What the player may or may not do. One "no" can cover several of these.
PLAYER_OPTIONS = {
    f"das|ds|{_DOUBLE}(?: is)?(?: allowed| permitted)? {_AFTER_SPLIT}": ("DAS", "NDAS"),
    f"rsa|{_RESPLIT}(?: of)? aces": ("RSA", "NRSA"),
    f"hsa|(?:{_HITS}(?: on)?|draw(?:ing)? to) split aces": ("HSA", "NHSA"),
    "ls|lsr|(?:late )?surrender(?:ing)?": ("LS", "NS"),
    "insurance": (NO_EFFECT, "NINS"),
    f"{_RESPLIT}(?: pairs)?": (NO_EFFECT, "SP2"),
    "split(?:s|ting)?": (NO_EFFECT, "SP1"),
}
_AUSTRALIAN = "the Australian no-hole-card rule by which a dealer's blackjack takes"
NOT_DEALT = {
    f"nsa|spa0|{NO_BEFORE} split(?:ting)?(?: of)? aces|aces {_CANNOT} be split": "that aces may not be split",
    f"dsa|dace|{_DOUBLE}(?: on| after)? split(?:ting)? aces": "doubling split aces",
    f"spa2|rsa3|{_RESPLIT} aces (?:once|(?:up )?to {NUMBER}(?: hands)?)": "a limit of their own on resplitting aces",
    f"da|dan|dax|dba|d3|d4|da3|da4|{_DOUBLE}(?: on)? any number of cards": "doubling on more than two cards",
    "d8(?: 11)?": "doubling on 8 or more only",
    f"dh2|no soft {_DOUBLE}|no {_DOUBLE}(?: on)? soft (?:hands|totals)": "doubling on hard hands only",
    "ndd|no doubling(?: down)?": "no doubling at all",
    "ds9|ds10|ds11": "doubling only some totals after a split",
    "ddd|redoubl(?:e|ing)": "doubling a second time",
    f"ddr|{_DOUBLE} rescue": "surrendering after a double",
    "ls10": "late surrender with none against an ace",
    "cs": "casino surrender, a half win on 20",
    "a8": "that only aces and eights may be split",
    "sp[5-9]|spl[4-9]|rs[5-9]": "splitting to more than four hands",
    "de|dx|double exposure": "double exposure, with both of the dealer's cards face up",
    "dab|spanish 21|(?:blackjack )?switch|free bet|super fun(?: 21)?": "another game that is based on blackjack",
    "22p|push 22": "that a dealer's 22 pushes",
    f"(?:{NUMBER} card )?charlie": "an automatic win for a hand of many cards",
    "21[cdhslpw]|678|777": "a special result for some hands of 21",
    "(?:insurance|surrender) pays": "a payout of its own on insurance or surrender",
    "col": "a fee on each hand",
    "wins (?:all )?(?:ties|pushes)|ties lose": "that the dealer wins ties",
    "obbo|original (?:and|plus|&) busted bets?(?: only)?": f"{_AUSTRALIAN} every busted bet and the original ones",
    r"bb \+ 1|bb1|busted bets? (?:plus|\+) (?:one|1)": f"{_AUSTRALIAN} every busted bet and one more",
}
CANNOT_BE_COUNTED = "csm|continuous shuffl(?:er|e|ing)(?: machine)?"
# The only hints. A code is never hinted at, since one that is a letter away is another rule.
HINTED_WORDS = ("blackjack", "dealer", "decks", "double", "insurance", "resplit", "split", "stands", "surrender")
