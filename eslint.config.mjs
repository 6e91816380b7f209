import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, drawStep: "readonly" } } },
  { files: ["examples/**", "tests/pages/**"], languageOptions: { globals: globals.node } },
];
