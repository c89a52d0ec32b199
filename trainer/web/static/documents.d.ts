/** The page's own types, for JSDoc to name. Those of what Cutcard sends are in `App`, which .ci/page writes. */

/** Such as "7h", or "7" with no suit. Null is a card face down. */
type Card = App.FeltHand["cards"][number];
type Block = App.Page["blocks"][number];
/** By the name of each one's class in Python. */
type Named<Kinds extends { type: string }> = { [Kind in Kinds as Kind["type"]]: Kind };
type Cue = NonNullable<App.Update["cue"]>;
/** With none of its optional parts, time ran out or nothing was asked. */
type Reply = Omit<App.Calls["reply"]["arguments"], "cue">;
type Answer = (given: Omit<Reply, "seconds">, event: Event) => void;
/** Draws the controls for a question, and takes its keys. */
type Offer = (ask: App.Ask, cueing: Cueing, answer: Answer) => HTMLElement;

/** What a screen is given: where to draw, the rest of its address, and a signal that is aborted when it is left. */
type Visit = { root: HTMLElement; signal: AbortSignal; detail: string; query: URLSearchParams };
type Child = Node | string | number | false | null | undefined;
type Cueing = import("./play/cueing.js").Cueing;
type Index = typeof import("./art/cards.js").INDEX.large;

/** By its centre. */
type Area = { x: number; y: number; width: number; height: number };
/** Where everything stands on a table, in pixels. `card` is a card's width, and `spot` a betting circle's radius. */
type Layout = {
  width: number;
  height: number;
  card: number;
  spot: number;
  seats: { spot: { x: number; y: number }; hands: Area; angle: number }[];
  isCramped: boolean; // Whether a split's cards would be too small to read within their own seat's width.
  dealer: Area;
  tray: Area;
  shoe: Area;
  rack: Area | null;
  sign: Area | null;
  print: { y: number; radius: number; size: number; lines: number }; // The lettering, from its first line.
  rail: { path: string; width: number }; // Its inner edge, from left to right.
};
