// Lints the page's script, the hosts, and the scripts that test them.
import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target", "out", ".fuzz"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error", "no-eval": "error" } },
  {
    files: ["src/**/*.js"],
    languageOptions: { sourceType: "script", globals: globals.browser },
  },
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["hosts/**/*.{ts,cts}"] })),
  { files: ["hosts/**/*.{ts,cts}"], rules: { "@typescript-eslint/explicit-function-return-type": "error" } },
  {
    files: ["src/**/*.js", "hosts/**/*.{ts,cts}"],
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => (
          { property, message: "Users' text must stay text." })),
      ],
    },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
