// An ESLint rule: no file leads back to itself through its imports. Imports of types count too.
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import ts from "typescript";

const known = new Map();

function importsIn(file, text) {
  return ts
    .preProcessFile(text, true, true)
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .map(({ fileName, pos }) => ({ file: resolve(dirname(file), fileName).replace(/\.js$/, ".ts"), pos }));
}

function importsOf(file) {
  if (!existsSync(file)) return [];
  const key = `${statSync(file).mtimeMs} ${file}`;
  if (!known.has(key)) known.set(key, importsIn(file, readFileSync(file, "utf8")));
  return known.get(key);
}

/** The shortest chain of imports from one file to another. */
function chainOf(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, chain] of chains) {
    if (file === to) return chain;
    for (const next of importsOf(file)) if (!chains.has(next.file)) chains.set(next.file, [...chain, next.file]);
  }
  return undefined;
}

export const cycles = {
  meta: {
    type: "problem",
    schema: [],
    messages: { cycle: "This import leads back here: {{chain}}. Move what the files share into one of its own." },
  },
  create: ({ filename, sourceCode, cwd, report }) => ({
    Program() {
      for (const { file, pos } of importsIn(filename, sourceCode.text)) {
        const chain = chainOf(file, filename)?.map((each) => relative(cwd, each));
        if (chain)
          report({ loc: sourceCode.getLocFromIndex(pos), messageId: "cycle", data: { chain: chain.join(" → ") } });
      }
    },
  }),
};
