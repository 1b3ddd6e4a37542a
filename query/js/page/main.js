// Starts the page.

import { site } from "./backend.js";
import { Boggle } from "./boggle.js";
import { AS_TYPED, find, findAll, set } from "./dom.js";
import { Home } from "./home.js";
import { Ladder } from "./ladder.js";
import { Place } from "./place.js";
import { BoggleGame } from "./play-boggle.js";
import { LadderGame } from "./play-ladder.js";
import { WordleGame } from "./play-wordle.js";
import { Puzzles } from "./puzzles.js";
import { Wordle } from "./wordle.js";
import { Words } from "./words.js";

const MS_BETWEEN_REFRESHES = 5000;

const place = new Place(await site());
const kinds = [Boggle, Ladder, Wordle, Words, BoggleGame, LadderGame, WordleGame];
// A static site cannot set puzzles, so it has only the games that were published with it.
const more = !place.site ? [Home, Puzzles] : place.site.daily.length ? [Home] : [];
for (const Kind of [...kinds, ...more]) {
  const view = new Kind(place);
  place.views.set(view.name, view);
}

for (const input of findAll("input:not([type])")) set(input, AS_TYPED);
// On a phone these stay folded, to leave room for the answer.
if (matchMedia("(min-width: 50rem)").matches) {
  for (const folder of findAll("section:not(.game) details")) set(folder, { open: "" });
}
find(".brand bdi").textContent = place.title;
find("#api").hidden = Boolean(place.site);

place.refresh();
if (!place.site) {
  const refresh = () => document.hidden || place.refresh();
  setInterval(refresh, MS_BETWEEN_REFRESHES);
  document.addEventListener("visibilitychange", refresh);
}
