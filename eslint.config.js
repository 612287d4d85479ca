import js from "@eslint/js";

export default [
  { ignores: ["target/", "tests/"] },
  js.configs.recommended,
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
