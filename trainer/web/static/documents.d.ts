/** The cues and blocks that Cutcard sends, for JSDoc to name. trainer/lessons defines them, and wording.py adds to them. */

/** Such as "7h", or "7" with no suit. Null is a card face down. */
type Card = string | null;

type Group = { label: string; cards: string[]; face_down: number };
type Flash = { cards: string[]; seconds: number | null; caption: string; side: string };
type Choice = { label: string; answer: string | number };
type Scene = {
  type: "Scene";
  dealer: Group | null;
  hands: Group[];
  tray: Tray | null;
  figures: [label: string, value: string][];
  note: string;
  words: string;
  options: string[];
};

type FeltHand = { cards: Card[]; swept: string; doubled: boolean; total: string };
type Box = {
  yours: boolean;
  bet: number;
  behind: number;
  hands: FeltHand[];
  insured: boolean;
  said: string;
  net: number | null;
};
type Felt = {
  type: "Felt";
  opening: {
    number: number;
    shoe: number;
    seats: number;
    yours: number[];
    size: number;
    cut: number;
    hand_held: boolean;
  };
  boxes: Record<number, Box>;
  dealt: number;
  discards: number;
  cut_card_out: boolean;
  shows_totals: boolean;
  words: string;
  turn: [seat: number, hand: number] | null;
};
type Sign = { pays: string; dealer: string; insurance: string; limits: string[] };

type Block = string | { type: string };
type Fact = { words: string };
type Agenda = { items: { title: string; questions: number; reason: string }[] };
type Switch = { name: string; is_on: boolean; words: string; key: string };
type Switches = { type: "Switches"; switches: Switch[] };
type TaggedCards = { start: number; cards: string[]; tags: number[]; counts: number[]; marks: Record<number, string> };
type ChartRow = { hands: string; codes: string[]; upcards: string[]; column: number; meaning: string };
type ChartRules = { rules: { hands: string; codes: string[]; words: string }[]; upcards: string[] };
type PlayValues = {
  values: Record<string, number>;
  money: Record<string, number>;
  right: string;
  given: string | null;
};
type TagGroups = { system: string; groups: Group[] };
type ExampleHands = { groups: Group[] };
type Tray = { discards: number; capacity: number; marks: { cards: number; words: string }[] };
type Steps = { title: string; steps: string[] };
type Bars = { title: string; bars: { label: string; value: number; words: string }[] };
type Rows = { title: string; headings: string[]; rows: string[][] };

type Page = { title: string; blocks: Block[]; terms: string[]; notices: string[]; is_first: boolean; modes: string[] };
type Announce = { words: string; seconds: number | null };
type Flashes = {
  flashes: Flash[];
  scattered: boolean;
  on_stopwatch: boolean;
  real_cards: boolean;
  allowed: number | null;
};
type Deal = { felt: Felt; seconds: number };
type Ask = {
  prompt: string;
  form: "choice" | "number" | "text";
  view: Scene | Felt | null;
  choices: Choice[];
  keys: string[];
  longest: number | null;
  allowed: number | null;
  topic: string | null;
  note: string;
  hint: string;
  default: string | number | null;
  typed: string;
};
type Verdict = { correct: boolean; words: string; seconds: number | null; scene: Scene | null; blocks: Block[] };
/** Any cue, with the fields that are read before its type is known. */
type Cue = { type: string } & Partial<Deal & Ask & Pick<Flashes, "real_cards">>;
type Remark = { words: string; correct: boolean | null };

type Status = {
  title: string;
  game: string;
  figures: [label: string, value: string][];
  progress: number | null;
  penetration: number | null;
  seconds: number;
  time_limit: number | null;
  is_running: boolean;
  has_clock: boolean;
  gives_hints: boolean;
  why_no_pause: string;
  aid: Block[];
  unsaved: string;
};

/** How a session stands. It is over once it has no `cue`. */
type Update = {
  id: string;
  cue: Cue | null;
  status: Status;
  /** The words for each flash, or for the whole of another cue. */
  speech: string[][];
  remark: Remark | null;
  spent: { seconds: number; flashes: number };
  sign: Sign;
  cards: number;
  has_begun: boolean;
  has_summary: boolean;
};

/** With none of its optional parts, time ran out or nothing was asked. */
type Reply = { seconds: number; choice?: number; typed?: string; takes_default?: boolean };

/** What a screen is given: where to draw, the rest of its address, and a signal that is aborted when it is left. */
type Visit = { root: HTMLElement; signal: AbortSignal; detail: string; query: URLSearchParams };
