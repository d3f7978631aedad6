import { frontMatterLines } from "../../../text/markdown.js";

/** The keys of the front matter, at any depth, with what follows on their lines. Much of it is not valid YAML. */
export function frontMatterOf(text: string): Map<string, string> {
  const values = new Map<string, string>();
  for (const line of text.split("\n", frontMatterLines(text))) {
    const [, key = "", value = ""] = /^ {0,8}([\w-]+):(.*)/.exec(line) ?? [];
    const unquoted = value.trim().replace(/^(["'])(.*)\1$|^[>|][+-]?$/, "$2");
    if (key && !values.has(key.toLowerCase())) values.set(key.toLowerCase(), unquoted);
  }
  return values;
}
