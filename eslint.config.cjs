const { createRequire } = require("node:module");

const fromWeb = createRequire(`${__dirname}/web/`); // the npm packages are the page's
const globals = fromWeb("globals");

module.exports = [
  fromWeb("@eslint/js").configs.recommended,
  { rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^minMoves$" }] } },
  { files: ["web/**/*.js"], languageOptions: { globals: { ...globals.browser, DOWNLOAD_SIZES: "readonly" } } },
  { files: ["drivers/*.js", "*.cjs"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
  { files: ["solutions/**/*.js"], languageOptions: { sourceType: "script" } },
];
