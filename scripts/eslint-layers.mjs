// An ESLint rule: a folder of src/ may import from its own row and the rows below it.
import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SRC = fileURLToPath(new URL("../src", import.meta.url));

const layerOf = (path) =>
  relative(SRC, path)
    .split(sep)[0]
    .replace(/\.[jt]s$/, "");

export const layers = {
  meta: {
    type: "problem",
    schema: [{ type: "array", items: { type: "array", items: { type: "string" } } }],
    messages: {
      upward: "{{from}} may not import {{to}}, which is above it. Move the shared code down, or pass it in.",
      unknown: "src/{{name}} is in no layer. Add it to LAYERS in eslint.config.js.",
    },
  },
  create(context) {
    const rowOf = (name) => context.options[0].findIndex((row) => row.includes(name));
    const from = layerOf(context.filename);
    if (rowOf(from) < 0) {
      return { Program: (node) => context.report({ node, messageId: "unknown", data: { name: from } }) };
    }

    function check({ source }) {
      if (typeof source?.value !== "string" || !source.value.startsWith(".")) return;
      const to = layerOf(resolve(dirname(context.filename), source.value));
      if (rowOf(to) >= 0 && rowOf(to) < rowOf(from)) {
        context.report({ node: source, messageId: "upward", data: { from, to } });
      }
    }

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};
