"""The words that cannot change a chart, an index list or a ramp, however they are put together.

A word that is missing here costs the user a question. One that should not be here could cost them money, so nothing
here gives an order, sets a condition, says no, or is a number.
"""

CHART, INDICES, RAMP = "chart", "indices", "ramp"  # The kinds of sheet.
HARD, SOFT, PAIRS, SURRENDER = "hard", "soft", "pairs", "surrender"  # The sections of one.

_ANYWHERE = """
    my our your own the a an of for and to in at with by from is are this these it i me please
    blackjack basic strategy counting card cards chart charts table tables sheet list lists summary overview report
    data values export exported
    generated created printed saved updated revised copied taken adapted made prepared compiled
    written checked source author title name date version draft final copy copyright rights reserved confidential
    personal private notes note comment comments remark remarks key legend end page book forum website site online
    casino trip game games rules pays cheat quick reference pocket wallet study practice practise review daily weekly
    learn learned learnt memorise memorised memorize memorized remember keep easy tricky important valuable common
    rare most very favourite favorite good luck have fun thanks play plays gamble responsibly cutcard excel
    monday tuesday wednesday thursday friday saturday sunday weekend
"""
_OF_HANDS = "hand hands player players dealer dealers upcard upcards up shows showing total totals v vs versus against"
_OF_COUNTS = "count counts tc rc"
WORDS = {
    CHART: frozenset(f"{_ANYWHERE} {_OF_HANDS}".split()),
    INDICES: frozenset(f"{_ANYWHERE} {_OF_HANDS} {_OF_COUNTS} index indices indexes deviation deviations".split()),
    RAMP: frozenset(f"{_ANYWHERE} {_OF_COUNTS} bet bets betting wager ramp spread schedule unit units".split()),
}

_MONTH = "(?:january|february|march|april|may|june|july|august|september|october|november|december|jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)"  # noqa: E501
_YEAR = r"(?<![$€£0-9.+-])(?:19|20)[0-9]{2}\b"
_DATE = (
    r"(?:\b(?:on|as of|last updated:?) )?\b(?:[0-9]{4}[/.-][0-9]{1,2}[/.-][0-9]{1,2}"
    r"|[0-9]{1,2}[/.-][0-9]{1,2}[/.-]20[0-9]{2}"
    rf"|(?:[0-9]{{1,2}} )?{_MONTH}\.?(?: [0-9]{{1,2}},?)? {_YEAR})(?:[ t][0-9]{{1,2}}:[0-9]{{2}}(?::[0-9]{{2}})?z?)?"
    rf"|{_YEAR}"
)
_EVERY_KIND = (
    rf"{_DATE}|\b(?:page|version|edition|chapter) [0-9.]+(?: of [0-9]+)?|\(c\)|\ball rights\b|^sep=.?$|^```\w*$"
)
_COUNT = r"\b(?:true|running) counts?\b"
_WITH_DAS = r"(?:only )?if (?:das|double after split(?:ting)?)(?: \(das\))?(?: is)?(?: allowed| offered)?"
_PAIR_LEGEND = (
    rf"\b(?:y/n|ph|p/h)[ =:-]+split {_WITH_DAS}(?:,? (?:else|otherwise) hit)?"
    r"|(?<!/)\b(?:y[ =:-]+split|n[ =:-]+(?:don't|do not) split)(?: the pair)?"
)
# A chart has no insurance, which is the same as never taking it.
_NO_INSURANCE = (
    r"\b(?:never|don't|do not) (?:take|buy) insurance(?: or even money)?"
    r"|\binsurance(?: or even money)?[ :-]+(?:never|don't|do not)(?: take)?"
)
_SPREAD = r"1 ?(?:-|to) ?[0-9]{1,2}"
PHRASES = {
    CHART: rf"{_EVERY_KIND}|{_PAIR_LEGEND}|{_NO_INSURANCE}",
    INDICES: rf"{_EVERY_KIND}|{_PAIR_LEGEND}|{_COUNT}|\b(?:illustrious 18|i18|(?<=and )fab(?:ulous)? ?(?:4|four))\b",
    RAMP: rf"\bbankroll[ :]*[$€£]?[0-9][0-9,.]*k?|{_EVERY_KIND}|{_COUNT}|\b{_SPREAD} spread|\bspread[ :]*{_SPREAD}\b"
    r"|\b(?:per|each) (?:hand|box|spot)\b|^[$€£]\)$",
}
ADDRESS = r"\b(?:https?://|www\.)\S+|\b[\w.@-]+\.(?:com|org|net)\b"

TITLE_NOUN = r"\b(?:chart|strategy|ramp|spread|casino|card|trip|report|list|indices|indexes|deviations|plays)\b"
CREDIT = r"\b(?:source|author|copyright|thanks to|(?:made|prepared|compiled|written|copied|taken|exported|generated|created) (?:by|from))\b|©"  # noqa: E501
# The last line holds other games, and systems that Cutcard does not ship.
NEVER_A_NAME = (
    r"\w{3,}(?:ed|ing|ly)|(?:hit|stand|stay|split|double|triple|surrender|insur|count|deck|bet|unit|hand|box|spot)\w*"
    r"|hard|soft|pairs?|aces?|tens?|zero|one|two|three|four|five|six|seven|eight|nine|hundreds?|thousands?|twice"
    r"|half|halve|halves|quarters?|add|subtract|plus|minus|times|divide|multiply|more|less|raise|lower|higher|max\w*|min"
    r"|minimum|not|no|never|always|only|if|when|unless|except|but|all|every\w*|each|per|after|before|above|below|over"
    r"|under|ignore|skip|swap|flip|reverse|invert|opposite|use|sit|leave|wong|cap|total|side|first|second|last|other"
    r"|old|wrong|red|green|black|chips?|dollars?|euros?|pounds?|percent|negative|positive|true|cover|win\w*|loss\w*"
    r"|spanish|pontoon|switch|exposure|uston|revere|mentor|felt|kiss|canfield|silver|ubz|apc|rpc|knockout|speed|omega"
)

# Columns of figures that describe a row and decide nothing.
FIGURES = (
    r"#|id|order|rank|priority|page|(?:tc |count )?freq(?:uency|\.)?|probability|(?:player )?(?:advantage|edge)"
    r"|adv\.?|ev|expected value|expectation|gain|win rate|sd|std\.? ?dev\.?|standard deviation|variance"
)
