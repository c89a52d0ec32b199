/** What passes along a line. */

type Asked = { id: number; call: string; arguments: object };
/** An answer to a call, word of its progress, or an event of the line's own. */
type Heard = {
  id?: number;
  event?: string;
  progress?: number;
  money_sign?: string;
  // biome-ignore lint/suspicious/noExplicitAny: `call` gives it its type.
  result?: any;
  error?: string;
  is_elsewhere?: boolean;
  is_still_open?: boolean;
};
type CallOptions = { signal?: AbortSignal; onProgress?: (share: number) => void };
/** `waiting` gives the calls that still want an answer, oldest first. */
type OpenLine = (
  receive: (message: Heard) => void,
  waiting: () => Asked[],
) => { send: (message: Asked) => void; abandon: (id: number) => void };

/** `python` and `cutcard` name folders. `modules` says where each call is. */
type Site = {
  python: string;
  cutcard: string;
  lock: object;
  modules: Record<string, string>;
  firstAnswers: Record<string, { arguments: object; answer: Heard }>;
};
/** With no `answer`, the call was abandoned or Python has just started. */
type FromWorker = { progress?: number; answer?: string; unsaved?: string; isElsewhere?: boolean; failure?: string };
