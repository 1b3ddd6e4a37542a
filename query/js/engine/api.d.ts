import type { Queries } from "./types.js";

export type * from "./types.js";

/** A slim bundle: its bytes, its URL or a Response. In Node, a string may also be a file's path. */
export type Source = ArrayBuffer | ArrayBufferView | URL | string | Response;

/** Opens a slim bundle, which `wq pack --slim` writes. */
export function open(bundle: Source): Promise<Dictionary>;

/** Each query takes its route's parameters, and returns its JSON document at once. */
export interface Dictionary extends Queries {
  readonly name: string;
  /** The same as that of the dictionary that was packed. */
  readonly id: string;
  /** The number of words. */
  readonly size: number;
  /** Says whether some text is a word. */
  has(word: string): boolean;
  /** Lets go of the memory. */
  close(): void;
}

export type ErrorKind =
  | "bad_input"
  | "unknown_word"
  | "unknown_dictionary"
  | "limit"
  | "timeout"
  | "artifacts"
  | "damaged"
  | "newer_format";

/** An option that a message mentions. One with a `command` is that command's. */
export interface Option {
  name: string;
  value?: string | boolean;
  command?: string;
}

/** Every error. Its `message` says what was wrong, then what to do. */
export class WordQueryError extends Error {
  constructor(kind: ErrorKind, message: string, options?: Option[], suggestions?: string[]);
  kind: ErrorKind;
  options: Option[];
  /** For an unknown word, near ones that the dictionary has. */
  suggestions: string[];
}
