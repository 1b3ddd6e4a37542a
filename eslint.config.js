import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "dist/", "query/wordquery/_sources/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": ["error", { destructuring: "all" }],
    },
  },
  { files: ["**/*worker.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["benchmarks/**", "tests/**"], languageOptions: { globals: globals.node } },
];
