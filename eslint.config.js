import js from "@eslint/js";
import typescript from "typescript-eslint";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  ...typescript.configs.recommended.map((config) => ({ ...config, files: ["**/*.ts"] })),
  {
    rules: {
      eqeqeq: ["error", "smart"],
      // tsc checks this, and knows which globals each file has.
      "no-undef": "off",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
