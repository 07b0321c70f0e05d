// node ask.cjs BUNDLE SEARCH_JSON, with a list of questions on stdin: prints what each finds.
const { readFileSync } = require("node:fs");
const { pathToFileURL } = require("node:url");

const [bundle, book] = process.argv.slice(2);
const read = (file) => JSON.parse(readFileSync(file, "utf8"));

import(pathToFileURL(bundle)).then(async ({ SearchIndex }) => {
  const index = await SearchIndex.of(read(book));
  console.log(JSON.stringify(read(0).map((question) => index.find(question).answer?.link ?? null)));
});
