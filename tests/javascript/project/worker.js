import { report } from "./browser.js";
import { open } from "./node_modules/wordquery/index.js";

report(open);
