// Node's side of javascript.py, which copies it beside the engine.

import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { gunzipSync } from "node:zlib";

import { open } from "./index.js";

const [task, path, jobs] = process.argv.slice(2);
const bytes = readFileSync(path);

async function timeFirstLookUp(make) {
  const started = performance.now();
  if (!(await make()).has("hello")) throw new Error("a word is missing");
  console.log((performance.now() - started) / 1000);
}

async function unzippedText() {
  const { readable, writable } = new DecompressionStream("gzip");
  const [writer, decoder] = [writable.getWriter(), new TextDecoder()];
  writer.write(bytes).then(() => writer.close());
  let text = "";
  for await (const chunk of readable) text += decoder.decode(chunk, { stream: true });
  return text;
}

async function timeQueries() {
  const words = await open(bytes);
  for await (const line of createInterface(process.stdin)) {
    const [method, parameters, count] = JSON.parse(line);
    const started = performance.now();
    let answer;
    for (let n = 0; n < count; n++) answer = words[method](parameters);
    console.log(JSON.stringify({ seconds: (performance.now() - started) / 1000 / count, answer }));
  }
}

function memoryUsed() {
  globalThis.gc();
  const { heapUsed, external, rss } = process.memoryUsage();
  return { held: heapUsed + external, resident: rss };
}

async function measureMemory() {
  const found = [memoryUsed()];
  const words = await open(bytes);
  for (const [method, parameters] of JSON.parse(jobs)) {
    words[method](parameters);
    found.push(memoryUsed());
  }
  console.log(JSON.stringify(found));
}

const TASKS = {
  open: () => timeFirstLookUp(() => open(bytes)),
  set: () => timeFirstLookUp(async () => new Set((await unzippedText()).split("\n"))),
  "zlib-set": () => timeFirstLookUp(() => new Set(gunzipSync(bytes).toString().split("\n"))),
  time: timeQueries,
  memory: measureMemory,
};
await TASKS[task]();
