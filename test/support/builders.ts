import type { Candidate } from "../../src/amendments/candidates.js";
import { makePlan } from "../../src/amendments/plan.js";
import { resolveSettings } from "../../src/settings/resolve.js";
import { EMPTY_STATE } from "../../src/state/file.js";

export const START = new Date("2030-01-01T00:00:00Z");
export const daysLater = (days: number) => new Date(START.getTime() + days * 86_400_000);

export function reflection(cycle, text, { role = "dev", kind = "lesson", outcome = "success", ...more } = {} as any) {
  const statements = [{ kind, text, line: cycle, passage: 0 }];
  return {
    id: `r${cycle}`,
    fingerprint: `r${cycle}`,
    source: "logs",
    episode: `r${cycle}`,
    order: cycle,
    role,
    cycle,
    outcome,
    origin: { file: "log.jsonl", line: cycle },
    observed: {},
    paths: [],
    format: "reflections",
    statements,
    ...more,
  };
}

/** Lines of `reflections.jsonl`, from `[role, reflection]` pairs. */
export const jsonl = (entries, from = 1) =>
  entries
    .map(
      ([role, body], at) =>
        `${JSON.stringify({ role, cycle: from + at, reflection: { outcome: "success", ...body } })}\n`,
    )
    .join("");

const LESSONS = {
  lint: "Run the linter before pushing a branch",
  migrate: "Write a down step for each database migration",
  sleep: "Wait for the spinner element in browser scenarios",
  codegen: "Regenerate client types whenever the OpenAPI schema changes",
  cents: "Store currency amounts as integer cents",
  locale: "Translate every label through the locale catalogue",
};
const ENDINGS = [".", " too.", ", always.", " as well.", ", without exception."];

/** Five reflections for each `[role, lesson]`, each of which makes a proposal. */
export const recurring = (pairs: [string, keyof typeof LESSONS][], from = 1) =>
  jsonl(
    pairs.flatMap(([role, name]) => ENDINGS.map((ending) => [role, { whatToImprove: LESSONS[name] + ending }])),
    from,
  );

export function candidate(
  name,
  { role = "dev", cycles = [1, 2, 3, 4, 5], pattern = {}, ...more } = {} as any,
): Candidate {
  const rule = `Check the ${name} gauge before each release.`;
  const evidence = cycles.map((cycle) => ({
    id: `${name}${cycle}`,
    passageId: `${name}${cycle}`,
    role,
    cycle,
    file: "log",
    line: 1,
    text: rule,
  }));
  return {
    pattern: {
      id: `pat-${name}`,
      type: "repeated_mistake",
      text: rule,
      frequency: cycles.length,
      roles: [role],
      cycles,
      confidence: 1,
      proposedAmendment: rule,
      evidence,
      flags: [],
      ...pattern,
    },
    rule,
    engine: "lexical",
    target: { file: "AGENTS.md", section: "Checklist" },
    sameIds: [],
    oppositeIds: [],
    twinIds: [],
    ...more,
  };
}

export function playbooksOf(files: Record<string, string>) {
  const texts = new Map(Object.entries(files).map(([path, text]) => [path, { text, encoding: "utf8" as const }]));
  return {
    files: texts,
    data: new Map(),
    aliases: new Map(),
    imports: new Map(),
    generated: new Map(),
    ignored: new Set<string>(),
    audiences: new Map(),
    paths: new Set(texts.keys()),
    links: new Set<string>(),
    isLog: () => false,
  };
}

export const FRESH = { state: EMPTY_STATE, playbooks: playbooksOf({ "AGENTS.md": "# Agents\n" }) };

/** Plans one run on the result of the last. With `candidates`, it is a retro. */
export function plan(
  work,
  { candidates, decisions = [], cycle = 5, day = 0, settings = {}, canEdit = true, ...retro } = {} as any,
) {
  const linked = candidates?.map((each) => ({
    ...each,
    sameIds: work.state.amendments
      .filter((old) => old.supportingEvidence?.pattern?.id === each.pattern.id)
      .map(({ id }) => id),
  }));
  const input = {
    state: work.state,
    playbooks: work.playbooks,
    decisions,
    renames: new Map(),
    targetOf: () => undefined,
  };
  const context = {
    now: daysLater(day),
    cycle,
    settings: resolveSettings({ overrides: settings }),
    canEdit,
    local: true,
  };
  return makePlan({ ...input, retro: linked && { candidates: linked, overtaken: new Map(), ...retro } }, context);
}
