import { describe, expect, it } from "vitest";
import { reflections } from "../../src/index.js";
import { settingsSchema } from "../../src/settings/schema.js";
import { logFinder } from "../../src/sources/logs/discovery.js";
import { logParser } from "../../src/sources/logs/parse.js";
import { jsonl } from "../support/builders.js";
import { lintLog, LOG_FILE } from "../support/lint-log.js";
import { createRepo } from "../support/repo.js";

const read = (repo, limits = {}) => reflections({ dir: repo.dir, settings: { limits } });
const BOMB = [
  "a: &a [x, x]",
  ..."bcdefghijk"
    .split("")
    .map((name, at) => `${name}: &${name} [${Array(9).fill(`*${"abcdefghijk"[at]}`).join(", ")}]`),
].join("\n");

it.each([
  ["fileBytes", { [LOG_FILE]: lintLog() }, { fileBytes: 100 }],
  ["nesting", { "agents/state/rotation.json": "[".repeat(100_000) }, {}],
  ["nesting", { "lessons-learned.yml": `${"- ".repeat(100_000)}x` }, {}],
  ["yamlAliases", { "lessons-learned.yml": BOMB }, {}],
])("refuses a log past limits.%s, and names the setting", async (name, files, limits) => {
  await expect(read(createRepo(files), limits)).rejects.toThrow(`limits.${name}`);
});

it("refuses a history past its limit", async () => {
  const repo = createRepo({ [LOG_FILE]: lintLog(1) });
  repo.commit({ [LOG_FILE]: lintLog(2) });
  await expect(read(repo, { historyRevisions: 1 })).rejects.toThrow("limits.historyRevisions");
});

it("skips a past revision that is too large, and recovers the others", async () => {
  const repo = createRepo({ [LOG_FILE]: lintLog(2) });
  repo.commit({ [LOG_FILE]: lintLog(3000) });
  repo.commit({ [LOG_FILE]: "" });
  const result = await read(repo, { fileBytes: 1000 });
  expect([result.reflections.length, result.warnings]).toEqual([2, [expect.stringContaining("limits.fileBytes")]]);
});

it("skips one entry that is too long or too deep, and reads the rest", async () => {
  const log = `${jsonl([["dev", { lessonLearned: "long ".repeat(30_000) }]], 9)}${"[".repeat(100)}\n${lintLog()}`;
  const result = await read(createRepo({ [LOG_FILE]: log }));
  expect([result.reflections.length, result.warnings.join()]).toEqual([
    5,
    expect.stringMatching(/:2 .*limits.nesting.*:1 .*limits.entryLength/),
  ]);
});

const settings = settingsSchema.parse({ sources: [{ path: "*" }] });
const times = (count: number, line: (at: number) => string) => Array.from({ length: count }, (_, at) => line(at));
function parserIn(heapBytes?: number) {
  const parse = logParser(settings.limits, heapBytes);
  return (path: string, lines: string[]) => parse(logFinder(settings).logAt(path)!, Buffer.from(lines.join("\n")));
}

describe("a long list in YAML, which is read in batches", () => {
  const item = (at: number) => `  - lesson: |\n      Pin image ${at}.\n      - not an item\n    # A comment.`;

  it("gives every entry on its line, with anchors from any batch", () => {
    const { revisions, warnings } = parserIn()("log.yml", [
      "base: &base { role: ops }\nlessons:\n  - &first { lesson: Lock the file., role: qa }",
      ...times(300, item),
      "  - { <<: *base, lesson: Warm the cache. }",
      ...times(300, item),
      "  - { <<: *first, cycle: 9 }\n---\nlesson: Read the second document.",
    ]);
    const found = revisions.map(({ line, role, statements }) => `${line} ${role} ${statements[0].text}`);
    const items = (first: number) => times(300, (at) => `${first + 4 * at} agent Pin image ${at}. - not an item`);
    expect([found, warnings]).toEqual([
      [
        "3 qa Lock the file.",
        ...items(4),
        "1204 ops Warm the cache.",
        ...items(1205),
        "2405 qa Lock the file.",
        "2407 agent Read the second document.",
      ],
      [],
    ]);
  });

  it("tells of damage in an early batch", () => {
    const { revisions, warnings } = parserIn()("log.yml", ['  - lesson: "Bad \\q escape."', ...times(300, item)]);
    expect([revisions.length, warnings]).toEqual([301, [expect.stringContaining("log.yml:1 is not valid YAML")]]);
  });
});

describe("a log that would fill the heap", () => {
  const HEAP = 2 ** 20;
  const lessons = (count: number) => times(count, (at) => `"Pin image ${at}."`);

  it.each([
    ["log.jsonl", lessons(500)],
    ["log.json", ["[", lessons(500).join(), "]"]],
    ["log.json", ['{"counts": [', "1,".repeat(9000), "]}"]],
    ["log.yml", ["counts:", `  [${"1,".repeat(9000)}]`]],
    ["log.md", times(900, () => "- Pin it.")],
  ])("is refused, with the fix: %s", (path, lines) => {
    expect(() => parserIn(HEAP)(path, lines)).toThrow(/^log\.\w+ is too large .* 1 MB .*--max-old-space-size=4/);
  });

  it("is counted with the other logs, and not with its own past", () => {
    const parse = parserIn(HEAP);
    for (const count of [200, 201]) expect(parse("a.jsonl", lessons(count)).revisions).toHaveLength(count);
    expect(() => parse("b.jsonl", lessons(200))).toThrow("beside the other logs");
  });
});
