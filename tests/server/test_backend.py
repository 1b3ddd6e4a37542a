"""How the page's backend.js reports a server that fails, in Node with a stand-in for `fetch`."""

import json
import shutil
import subprocess

from support import ROOT, needed

PROGRAM = """
const answers = {
  dropped: () => Promise.reject(new TypeError("Failed to fetch")),
  hung: (_, { signal }) => new Promise((_, no) => (signal.onabort = () => no(signal.reason))),
  proxy: async () => new Response("<h1>Bad gateway</h1>", { status: 502 }),
  portal: async () => new Response("<h1>Sign in</h1>"),
  gateway: async () => Response.json({ error: "throttled" }, { status: 429 }),
  refused: async () => Response.json({ error: { kind: "busy", message: "busy" } }, { status: 503 }),
  answered: async () => Response.json({ a: 1 }, { headers: { "X-Dictionary-Id": "abc" } }),
};
globalThis.document = { getElementById: () => null };
globalThis.setTimeout = (late) => setImmediate(late);
const { ask, day, site, Refusal } = await import("./backend.mjs");
const outcome = (answer) =>
  answer.catch((error) => (error instanceof Refusal ? [error.kind, error.message] : error.name));
const seen = { site: await site(), day: await day("wordle", "2031-01-31") };
for (const [name, answer] of Object.entries(answers)) {
  globalThis.fetch = answer;
  seen[name] = await outcome(ask("info", {}));
}
globalThis.fetch = answers.hung;
const wanted = new AbortController();
const unwanted = outcome(ask("wordle", {}, wanted.signal));
wanted.abort();
console.log(JSON.stringify({ ...seen, unwanted: await unwanted }));
"""


def unreachable(what):
    return ["unreachable", f"{what}\ncheck that it is running, and try again"]


def test_every_failure_is_a_refusal_that_says_what_happened():
    shutil.copy(ROOT / "query/js/page/backend.js", "backend.mjs")
    command = [needed("node"), "--input-type=module", "--eval", PROGRAM]
    assert json.loads(subprocess.check_output(command, text=True)) == {
        "site": None,
        "day": None,
        "dropped": unreachable("the server did not answer"),
        "hung": unreachable("the server did not answer in 10 seconds"),
        "proxy": unreachable("the server's answer could not be read (status 502)"),
        "portal": unreachable("the server's answer could not be read (status 200)"),
        "gateway": unreachable("the server's answer could not be read (status 429)"),
        "refused": ["busy", "busy"],
        "answered": {"document": {"a": 1}, "id": "abc"},
        "unwanted": "AbortError",
    }
