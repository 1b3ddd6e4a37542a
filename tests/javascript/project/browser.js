// What a page or a worker does with the package. The test's server takes the report.

import { answerAll } from "./answers.js";

export async function report(open) {
  // A bundle may be a URL, a Response or bytes.
  const forms = [
    (path) => path,
    (path) => new URL(path, location.href),
    (path) => fetch(path),
    async (path) => (await fetch(path)).arrayBuffer(),
  ];
  let opened = 0;
  const bundleOf = (name) => forms[opened++ % forms.length](`/${name}.wq`);
  const ask = async (file) => answerAll(open, await (await fetch(file)).text(), bundleOf);
  const found = { shared: await ask("/questions.json"), more: await ask("/more.json") };
  await fetch("/report", { method: "POST", body: JSON.stringify(found) });
}
