/** The page's own types, for JSDoc to name. Those of what Cutcard sends are in `App`, which .ci/page writes. */

/** Such as "7h", or "7" with no suit. Null is a card face down. */
type Card = App.FeltHand["cards"][number];
type Block = App.Page["blocks"][number];
type Cue = NonNullable<App.Update["cue"]>;
/** With none of its optional parts, time ran out or nothing was asked. */
type Reply = Omit<App.Calls["reply"]["arguments"], "cue">;

/** What a screen is given: where to draw, the rest of its address, and a signal that is aborted when it is left. */
type Visit = { root: HTMLElement; signal: AbortSignal; detail: string; query: URLSearchParams };
