import js from "@eslint/js";
import globals from "globals";

// The front end's folders. Each imports only from those on an earlier line.
const LAYERS = [
  ["common"],
  ["storage", "board"],
  ["activity", "notes"],
  ["jotter", "runtime", "jupyter", "search", "present"],
  ["code"],
  ["page"],
];

const oneWay = LAYERS.flatMap((folders, layer) => {
  const below = LAYERS.slice(0, layer).flat();
  const pattern = { regex: `^\\.\\./(?!(${below.join("|")})/)`, message: "See LAYERS." };
  return folders.map((folder) => ({
    files: [`triominos/frontend/${folder}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern] }] },
  }));
});

export default [
  ...oneWay,
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, BUILD: "readonly" } },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
