import { text } from "node:stream/consumers";

import { open } from "wordquery";

import { answerAll } from "./answers.js";

for (const line of await answerAll(open, await text(process.stdin), (name) => `${name}.wq`))
  console.log(line);
