import { describe, expect, it } from "vitest";
import { reflections } from "../../../src/index.js";
import { settingsSchema } from "../../../src/settings/schema.js";
import { logFinder } from "../../../src/sources/logs/discovery.js";
import { logParser } from "../../../src/sources/logs/parse.js";
import { jsonl } from "../../support/builders.js";
import { lintLog, LOG_FILE } from "../../support/lint-log.js";
import { createRepo } from "../../support/repo.js";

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
function parserIn(limits = {}) {
  const parse = logParser({ ...settings.limits, ...limits });
  return (path: string, lines: string[]) => parse(logFinder(settings).logAt(path)!, Buffer.from(lines.join("\n")));
}

describe("a long list in YAML", () => {
  const item = (at: number) => `  - lesson: |\n      Pin image ${at}.\n      - not an item\n    # A comment.`;

  it("gives every entry on its line, with anchors from anywhere in it", () => {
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

  it("tells of damage near its start", () => {
    const { revisions, warnings } = parserIn()("log.yml", ['  - lesson: "Bad \\q escape."', ...times(300, item)]);
    expect([revisions.length, warnings]).toEqual([301, [expect.stringContaining("log.yml:1 is not valid YAML")]]);
  });
});

describe("a log that is too large", () => {
  const LIMITS = { entries: 300, documentBytes: 16_000 };
  const lessons = (count: number) => times(count, (at) => `"Pin image ${at}."`);

  it.each([
    ["log.jsonl", "entries", lessons(500)],
    ["log.json", "entries", ["[", lessons(500).join(), "]"]],
    ["log.json", "documentBytes", ['{"counts": [', "1,".repeat(9000), "]}"]],
    ["log.yml", "documentBytes", ["counts:", `  [${"1,".repeat(9000)}]`]],
    ["log.md", "entries", times(900, () => "- Pin it.")],
    ["log.md", "documentBytes", times(2000, () => "- Pin it.")],
  ])("is refused, with the fix: %s, limits.%s", (path, limit, lines) => {
    expect(() => parserIn(LIMITS)(path, lines)).toThrow(new RegExp(`${path}.* or raise limits.${limit} in`));
  });

  it("may be in JSON Lines, of which only a line that is too large is skipped", () => {
    const parse = parserIn({ documentBytes: 100, entryLength: 100 });
    const { revisions, warnings } = parse("a.jsonl", [`[${"1,".repeat(99)}]`, ...lessons(20)]);
    expect([revisions.length, warnings]).toEqual([20, [expect.stringMatching(/^a.jsonl:1 .*limits.entryLength/)]]);
  });

  it("is counted with the other logs, and not with its own past", () => {
    const parse = parserIn(LIMITS);
    for (const count of [200, 201]) expect(parse("a.jsonl", lessons(count)).revisions).toHaveLength(count);
    expect(() => parse("b.jsonl", lessons(200))).toThrow("With b.jsonl, the logs have more than 300 entries");
  });
});
