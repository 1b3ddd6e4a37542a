// Where games start: a daily site's games for a day, or under `wq serve` a new game of each kind.

import { day } from "./backend.js";
import { actions, counted, find, html, linkButton, note, wordList } from "./dom.js";
import { GAMES, linkState } from "./links.js";
import { gameKey, isDate, load, loadProgress, loadResult, publishedDays } from "./saved.js";
import { spokenDate, streak, today } from "./saved.js";
import { badInput, View } from "./view.js";

/** @typedef {import("./backend.js").Daily} Daily */

/** @type {Record<string, {about: string, emblem: string}>} an emblem is the classes of nine tiles */
const CARDS = {
  ladder: { about: "Turn one word into another, a letter at a time.", emblem: "m---m---m" },
  boggle: { about: "Trace as many words as you can on the board.", emblem: "mm--m--mm" },
  wordle: { about: "Find the secret word from its colours.", emblem: "bybygbggg" },
};
const DAYS_AT_FIRST = 7;
const MS_BETWEEN_CLOCK_CHECKS = 10_000;

export class Home extends View {
  /** @override */
  section = "play";
  #shownOn = "";

  /** @param {import("./place.js").Place} place */
  constructor(place) {
    super("play", place);
    this.daily = place.site?.daily ?? [];
    this.hasPicker = !place.site;
    const followClock = () => {
      if (place.site && !this.root.hidden && this.#shownOn !== today()) place.route();
    };
    setInterval(followClock, MS_BETWEEN_CLOCK_CHECKS);
    document.addEventListener("visibilitychange", followClock);
    addEventListener("online", () => place.site && !this.root.hidden && place.route());
  }

  /** @type {(title: string, lead: string) => void} */
  #entitle(title, lead) {
    find("h1", this.root).textContent = title;
    find(".lead", this.root).textContent = lead;
  }

  /** @override @param {URLSearchParams} state */
  async show(state) {
    if (this.place.site) return this.#showDay(state.get("date") ?? today());
    this.#entitle("Play", "Choose a game. To choose its size or difficulty, set it under Puzzles.");
    const cards = Object.keys(GAMES).map((kind) => {
      const [view, last] = [`play-${kind}`, load(`last:${kind}:${this.dictionary.name}`)];
      return gameCard(kind, "", [
        last && linkButton(this.place.address(view, last), "Continue", "primary"),
        linkButton(this.place.address(view), "New game", last ? "" : "primary"),
      ]);
    });
    this.present("", html("div", { class: "games" }, cards));
  }

  /** @param {string} date */
  async #showDay(date) {
    const now = (this.#shownOn = today());
    const lead = isDate(date) ? spokenDate(date, { dateStyle: "full" }) : "";
    this.#entitle(date === now ? "Today’s games" : "Another day’s games", lead);
    if (!lead) throw badInput(`"${date}" is not a date\nwrite one as in ${now}`);
    const puzzles = await Promise.all(
      this.daily.map(({ kind }) => (date > now ? null : day(kind, date, this.signal))),
    );
    const cards = this.daily.map(({ kind }, at) => this.#dailyCard(kind, puzzles[at]));
    const days = streak(this.daily);
    const which = date === now ? "Today’s games are" : "That day’s games are";
    const why = navigator.onLine ? "not published" : "not on this device, which is offline";
    const none = date > now ? "That day has not come yet." : `${which} ${why}.`;
    this.present(
      puzzles.some(Boolean) ? "" : none,
      puzzles.some(Boolean) && html("div", { class: "games" }, cards),
      date !== now && actions(linkButton(this.place.address("play", {}, ""), "Today’s games")),
      html(
        "div",
        { class: "card streak" },
        html("h2", {}, `Streak: ${counted(days, "day")}`),
        note(
          "Win any of a day’s games on that day to keep it going.",
          this.daily.some(({ kind }) => kind === "boggle") &&
            " In Boggle, find a word and press Finish.",
        ),
      ),
      this.#earlierDays(now, date),
    );
  }

  /**
   * @param {string} kind
   * @param {any} puzzle a day's document, or null
   */
  #dailyCard(kind, puzzle) {
    if (!puzzle) return gameCard(kind, "Not published for this day.", []);
    const { date, dict, terms, difficulty } = puzzle;
    // A calendar may be older than its dictionary's marks on offensive words.
    const hiding = { ...terms, clean: true };
    const state = linkState(kind, [puzzle], hiding, this.place.dictionaries.named(dict));
    state.set("date", date);
    const result = loadResult(kind, date);
    const isBegun = loadProgress(gameKey(kind, state, dict)).moves.length > 0;
    const text = result ? "See your game" : isBegun ? "Continue" : "Play";
    const link = linkButton(this.place.address(`play-${kind}`, state, dict), text);
    link.classList.toggle("primary", !result);
    return gameCard(kind, result ? `Played: ${result.text}` : (difficulty ?? ""), [link]);
  }

  /**
   * @param {string} now
   * @param {string} shown
   */
  #earlierDays(now, shown) {
    const dates = publishedDays(this.daily).filter((date) => date < now);
    const link = (/** @type {string} */ date) => {
      const played = this.daily.filter(({ kind }) => loadResult(kind, date)).length;
      const year = date.slice(0, 4) === now.slice(0, 4) ? undefined : "numeric";
      return html(
        "a",
        {
          class: played ? "word ticked" : "word",
          href: this.place.address("play", { date }, ""),
          "aria-current": date === shown ? "date" : undefined,
        },
        spokenDate(date, { weekday: "short", day: "numeric", month: "short", year }),
        played > 0 && html("span", { class: "unseen" }, `, ${counted(played, "game")} played`),
      );
    };
    const list = wordList(dates, link, DAYS_AT_FIRST);
    return (
      dates.length > 0 && html("div", { class: "card days" }, html("h2", {}, "Earlier days"), list)
    );
  }
}

/**
 * @param {string} kind
 * @param {string} status
 * @param {HTMLElement[]} links
 */
function gameCard(kind, status, links) {
  const { about, emblem } = CARDS[kind];
  const tiles = [...emblem].map((each) => html("span", { class: `tile ${each}` }));
  for (const link of links.filter(Boolean)) link.ariaLabel = `${link.textContent}: ${GAMES[kind]}`;
  return html(
    "div",
    { class: "card" },
    html("div", { class: "emblem", "aria-hidden": "true" }, tiles),
    html(
      "div",
      {},
      html("h2", {}, GAMES[kind]),
      note(about),
      status && html("p", { class: "status" }, status),
    ),
    actions(links),
  );
}
