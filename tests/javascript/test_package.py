"""The packed package in Node."""

import json
import re
import tarfile

import pytest

from support import ROOT, needed
from wordquery._site import wasm

pytestmark = pytest.mark.slow


def test_it_gives_each_shared_answer(project, check_questions):
    questions = (project.folder / "questions.json").read_text("utf-8")
    check_questions(project.ask(json.loads(questions)))


def test_it_has_no_dependencies_and_no_scripts(project):
    with tarfile.open(*project.folder.glob("*.tgz")) as archive:
        manifest = json.load(archive.extractfile("package/package.json"))
    assert not [key for key in manifest if key == "scripts" or "ependencies" in key]
    assert [path.name for path in (project.folder / "node_modules").glob("[!.]*")] == ["wordquery"]


def test_a_sample_program_passes_the_strict_type_checker_and_runs(project, english_bundle):
    project.tool("tsc", "--strict", "--module", "nodenext", "--target", "es2022", "sample.ts")
    printed = project.run(needed("node"), "sample.js").stdout
    assert printed == "gold number string 0 0 prefix bbybg true\ntrue\n"


def test_the_manuals_examples_print_what_it_shows(project, english_bundle):
    page = (ROOT / "docs" / "javascript.md").read_text("utf-8")
    script = "".join(re.findall(r"(?ms)^```js\n(.*?)^```", page))
    (project.folder / "manual.js").write_text(script, "utf-8")
    shown = re.findall(r"(?m)^ *console\.log\(.*\); // (.*)", script)
    assert len(shown) == script.count("console.log") > 5
    assert project.run(needed("node"), "manual.js").stdout.splitlines() == shown
    assert all(f"`{method}`" in page for method in wasm.METHODS)


def test_a_bundle_may_be_bytes_a_url_a_path_or_a_response(project, english, english_bundle):
    printed = project.node("""
        import { readFileSync } from "node:fs";
        import { pathToFileURL } from "node:url";
        const bytes = readFileSync("english.wq"), url = pathToFileURL("english.wq");
        const padded = new Uint8Array([0, 0, 0, ...bytes, 0]);
        const forms = [bytes, Uint8Array.from(bytes).buffer, padded.subarray(3, -1), url, url.href];
        forms.push("english.wq", new Response(bytes), `data:;base64,${bytes.toString("base64")}`);
        for (const form of forms) {
          const words = await open(form);
          console.log(words.name, words.id, words.size, words.has("Ruby"), words.has("rubx"));
        }
        await assert.rejects(open("missing.wq"), { kind: "artifacts", message: /missing.wq/ });
        await assert.rejects(open(new Response("", { status: 404 })), { message: /404/ });
        for (const other of [undefined, null, 5, {}])
          await assert.rejects(open(other), { kind: "bad_input" });
    """)
    assert printed == f"english {english.id} {len(english)} true false\n" * 8


def test_mistaken_calls_are_refused(project, english_bundle):
    project.node("""
        const words = await open("english.wq");
        const calls = [
          [() => words.ladder("ruby", "gold"), /takes an object/],
          [() => words.ladder(), /start is missing/],
          [() => words.list({ minLength: 3 }), /no parameter "minLength".*\\n.*min_length/],
          [() => words.list({ toString: 3 }), /no parameter/],
          [() => words.list({ limit: 1.5 }), /whole number/],
          [() => words.list({ seconds: NaN }), /above 0/],
          [() => words.lookup({ text: ["a", , "b"] }), /list of strings/],
          [() => words.boggle({ random: "4", seed: 2 ** 60 }), /BigInt/],
          [() => words.boggle({ board: "cats", scoring: "constructor" }), /scoring cannot/],
        ];
        for (const [call, message] of calls) assert.throws(call, { kind: "bad_input", message });
        assert.throws(() => words.list({ dict: "other" }), { kind: "unknown_dictionary" });
        assert.equal(words.list({ dict: "english", limit: 2n, prefix: undefined }).words.length, 2);
        assert.equal([5, null, "", "a".repeat(1e6)].some((text) => words.has(text)), false);
        words.close();
        words.close();
        for (const call of [() => words.has("ruby"), () => words.list()])
          assert.throws(call, { kind: "bad_input", message: /closed/ });
    """)


def test_an_error_or_a_timeout_leaves_it_usable(project, english_bundle):
    project.node("""
        const usual = (words) => [
          words.ladder({ start: "ruby", end: "gold", all: true }),
          words.boggle({ board: "pers/latg/sine/ters" }),
          words.match({ pattern: "*q[^u]*s" }),
          words.wordle(),
          words.wordle({ clues: "crane=bbybg", strategy: "optimal" }),
          words.judgeLadder({ words: "cold cord", end: "warm" }),
        ];
        const expected = usual(await open("english.wq")), words = await open("english.wq");
        const timeout = { kind: "timeout" }, moves = "change,insert,delete,anagram";
        const far = { start: "cat", end: "horse", moves };
        for (const seconds of [1e-9, 1e-3, 0.01]) {
          const stopped = words.wordle({ strategy: "optimal", seconds });
          assert.equal(stopped.proven, false);
          assert.match(stopped.reason, /stopped/);
          assert.throws(() => words.boggle({ random: "500x500", seconds }), timeout);
          assert.throws(() => words.list({ seconds: seconds / 10 }), timeout);
          assert.throws(() => words.ladder({ ...far, seconds: 1e-9 }), timeout);
          assert.throws(() => words.ladder({ ...far, end: "horsx" }), { kind: "unknown_word" });
          assert.throws(() => words.ladder({ ...far, avoid: "cat" }), { kind: "bad_input" });
          assert.deepEqual(usual(words), expected);
        }
        const best = words.wordle({ strategy: "optimal", opener: "salet", seconds: 0.5 });
        assert.equal(best.guess, "salet");
        assert.ok(best.at_least > 0 && best.at_least <= (best.total ?? Infinity));
    """)


# `external` counts the WebAssembly's memory.
MEMORY = """
    async function used() {
      for (let n = 0; n < 3; n++) await new Promise((done) => setTimeout(done, 10, gc()));
      const { heapUsed, external, rss } = process.memoryUsage();
      return { held: heapUsed + external, rss };
    }
"""


def test_memory_is_flat_over_100_000_queries(project, english_bundle):
    project.node(
        MEMORY
        + """
        const words = await open("english.wq");
        const four = words.list({ length: 4 }).words, five = words.list({ length: 5 }).words;
        const pick = (list, n) => list[(n * 7919) % list.length];
        const played = (n) => ({ guesses: [pick(five, n), pick(five, n + 1)], secret: "sable" });
        const quick = [
          (n) => words.lookup({ text: pick(five, n) + "s" }),
          (n) => words.ladder({ start: pick(four, n), end: pick(four, n + 1), layers: true }),
          (n) => words.match({ pattern: pick(four, n) + "*" }),
          (n) => words.anagram({ letters: pick(five, n) }),
          (n) => words.boggle({ random: "3x3", seed: n }),
          (n) => words.judgeLadder({ words: pick(four, n), end: "gold" }),
          (n) => words.judgeBoggle({ board: "cat/ser", words: pick(four, n) }),
          (n) => words.judgeWordle({ ...played(n), no_hint: true }),
          (n) => assert.throws(() => words.reach({ word: pick(five, n) + "qx" })),
        ];
        const slow = [
          (n) => words.judgeWordle(played(n)),
          (n) => words.wordle({ clues: "crane=bbybg", strategy: "optimal" }),
          (n) => words.wordle({ strategy: "optimal", opener: "salet", seconds: 0.01 }),
          (n) => words.boggle({ board: "cat/ser", min_length: 1 + (n % 7) }),
        ];
        function ask(count) {
          for (let n = 0; n < count; n++)
            n % 500 ? quick[n % quick.length](n) : slow[(n / 500) % slow.length](n);
        }
        ask(10_000);
        const before = await used();
        ask(100_000);
        const after = await used();
        assert.ok(after.held - before.held < 1e6, JSON.stringify([before, after]));
        """,
        "--expose-gc",
    )


def test_memory_is_flat_over_1000_opens_and_closes(project, check_questions):
    project.node(
        MEMORY
        + """
        const closed = [];
        let peak = 0;
        async function reopen(count) {
          for (let n = 0; n < count; n++) {
            const words = await open("ranked.wq");
            words.wordle({ length: 3, strategy: "optimal" });
            words.close();
            closed.push(words);
            peak = Math.max(peak, process.memoryUsage.rss());
          }
        }
        await reopen(300);
        const [before, earlierPeak] = [await used(), peak];
        await reopen(1000);
        const after = await used(), figures = JSON.stringify([before, after, earlierPeak, peak]);
        assert.ok(after.held - before.held < 2e6 && peak - earlierPeak < 40e6, figures);
        """,
        "--expose-gc",
    )


def test_a_move_is_never_taken_for_a_files_name(project, english_bundle):
    project.node("""
        const words = await open("english.wq");
        const verdicts = [
          words.judgeLadder({ words: ["cold", "@old"], end: "warm" }),
          words.judgeBoggle({ board: "cat/ser", words: ["@cat"] }),
          words.judgeWordle({ guesses: ["@able"], secret: "sable", no_hint: true }),
        ];
        for (const { fault } of verdicts) assert.equal(fault, "not_a_word");
    """)
