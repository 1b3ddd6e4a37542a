import { WordQueryError, open, type Dictionary, type LadderResult } from "wordquery";

const words: Dictionary = await open(new URL("english.wq", import.meta.url));
const ladder: LadderResult = words.ladder({ start: "ruby", end: "gold", avoid: ["rule"] as const });
const path: string[] | null = ladder.path;
const count: number | bigint = ladder.count;
const hint: string | null = words.wordle({ clues: ["crane=bbybg"], hard: true }).guess;
const [row, column]: [number, number] = words.boggle({ board: [["c", "a", "t"]] }).words[0].path[0];
const status: "word" | "prefix" | "none" = words.lookup({ text: "hel" }).results[0].status;
const colours: string = words.judgeWordle({ guesses: ["crane"], secret: "sable" }).turns[0]
  .feedback;
const size: number = words.boggle({ random: "4x4", seed: 2n ** 60n }).count + words.size;
console.log(path?.at(-1), typeof count, typeof hint, row, column, status, colours, size > 0);

try {
  words.reach({ word: "golx" });
} catch (error) {
  if (error instanceof WordQueryError && error.kind === "unknown_word")
    console.log(error.suggestions.includes("gold"));
}
words.close();

export function mistakes(): void {
  // @ts-expect-error `end` is required
  words.ladder({ start: "ruby" });
  // @ts-expect-error there is no such parameter
  words.match({ pattern: "c?t", hard: true });
  // @ts-expect-error `top` is a number
  words.wordle({ top: "3" });
  // @ts-expect-error there may be no ladder
  console.log(words.ladder({ start: "ruby", end: "gold" }).path.length);
  // @ts-expect-error a count may be a BigInt
  Math.abs(ladder.count);
}
