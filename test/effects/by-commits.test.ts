import { describe, expect, it } from "vitest";
import { recordVerdicts, removalIfHarmful, ruleToSharpen } from "../../src/amendments/verdicts.js";
import { checkEffects, ruleByCommits } from "../../src/effects/by-commits.js";
import { metricsOf } from "../../src/effects/metrics.js";
import { amendmentStatus, approveAmendment, report, retro } from "../../src/index.js";
import { FRESH, recurring } from "../support/builders.js";
import { CHECKS, checks, docs, extend, NO_SLEEP, repoOf, RULE, tests, timeOf } from "../support/checked.js";
import { LOG_FILE } from "../support/lint-log.js";
import type { Repo } from "../support/repo.js";

/** 51 commits, a third of which sleep, and then a rule of ours. `check` has its words. */
async function withRule(mergedAfter = 51) {
  const repo = repoOf([{ files: { [LOG_FILE]: recurring([["dev", "sleep"]]) } }], tests(50, 3));
  const options = { dir: repo.dir, now: timeOf(mergedAfter) };
  const [{ id, proposedText }] = (await retro(options)).proposed;
  await approveAmendment({ ...options, id });
  const written = repo.git("ls-files", "--others", "--modified").split("\n");
  extend(repo, [{ files: Object.fromEntries(written.map((path) => [path, repo.read(path)])) }]);
  return { repo, check: { ...NO_SLEEP, rule: proposedText } };
}

const effectIn = async ({ dir }: Repo) => (await amendmentStatus({ dir })).effects[0];
const countsOf = ({ verdict, before, after }) =>
  `${verdict}: ${before.recurrences}/${before.reflections}, ${after.recurrences}/${after.reflections}`;

describe("a rule of ours with a hand-written check", () => {
  it.each([
    ["clean commits", [tests(30)], "working: 17/50, 0/30"],
    ["as many violations", [tests(30, 3)], "ignored: 17/50, 10/30"],
    ["commits to other files", [docs(40), tests(2)], "too-early: 17/50, 0/2"],
    ["a bot's commits", [tests(40, 0, "dependabot[bot] <bot@example.com>")], "too-early: 17/50, 0/0"],
  ])("is judged after %s", async (_, later, expected) => {
    const { repo, check } = await withRule();
    expect(countsOf(await effectIn(extend(repo, checks(check), ...later)))).toBe(expected);
  });

  it("counts from the later of the two merges", async () => {
    const late = await withRule();
    extend(late.repo, tests(25), checks(late.check), tests(4));
    expect(countsOf(await effectIn(late.repo))).toBe("too-early: 8/50, 0/4");
    const early = await withRule(78);
    extend(early.repo, checks(early.check), tests(29));
    expect(countsOf(await effectIn(early.repo))).toBe("too-early: 8/50, 0/4");
  });

  it("takes no account of a branch, or of a check for another rule", async () => {
    const { repo, check } = await withRule();
    extend(repo, checks(check, { ...check, id: "other", rule: "Never wait.", forbid: "wait" }), tests(3));
    repo.git("switch", "--quiet", "--create", "topic");
    repo.commit({ "test/topic.js": "sleep(0);\n" });
    expect(countsOf(await effectIn(repo))).toBe("too-early: 17/50, 0/3");
  });

  it("gets no good news from a shallow clone, and keeps its record through one and through a broken file", async () => {
    const { repo, check } = await withRule();
    extend(repo, checks(check), tests(30));
    for (const depth of [1, 25, 55]) expect((await effectIn(repo.clone({ depth }))).verdict).toBe("unclear");

    await retro({ dir: repo.dir });
    repo.commit();
    const recorded = { verdict: "working", explanation: expect.stringContaining("the verdict on record") };
    expect(await effectIn(repo.clone({ depth: 1 }))).toMatchObject(recorded);
    repo.commit({ [CHECKS]: "checks: [" });
    const { effects, warnings } = await retro({ dir: repo.dir });
    expect(effects).toMatchObject([recorded]);
    expect(warnings).toEqual([expect.stringContaining("checks.yml:1 is not valid YAML")]);
    expect((await effectIn(extend(repo, checks(check)))).explanation).toMatch(
      /^Broken in 17 of 50 .* in 0 of 30 since/,
    );
  });
});

describe("an approved check", () => {
  const rule: any = { id: "r", status: "approved", amendmentType: "add_rule", proposedText: RULE, reviewedCycle: 1 };
  const added = (check: object = NO_SLEEP, more = {}): any => ({
    ...{ id: "c", status: "approved", amendmentType: "add_check", check, lines: { append: [""] }, reviewedCycle: 1 },
    ...more,
  });
  /** "x" breaks the check, "." does not, and "|" merges it. */
  const historyOf = (line: string, isWhole = true) => ({
    checks: [NO_SLEEP],
    isWhole,
    arrivals: new Map([["no-sleep", `s${line.indexOf("|")}`]]),
    commits: line.split("").map((sign, at) => ({
      ...{ sha: `s${at}`, date: timeOf(at).toISOString(), isByBot: false, concerns: sign === "|" ? [] : ["no-sleep"] },
      violations: sign === "x" ? [{ check: "no-sleep", rule: RULE, file: "test/a.js", line: 1 }] : [],
    })),
  });
  const [broken, clean] = ["x..".repeat(10), ".".repeat(30)];
  const stateOf = (...amendments) => ({ ...FRESH.state, amendments });

  it.each([
    ["ignored", `${broken}|${broken}`, clean, "unclear"],
    ["too-early", `${broken}|`, clean, "unclear"],
    ["working", `${broken}|${clean}`, clean, "working"],
    ["working", `${broken}|${clean}`, broken, "ignored"],
    ["ignored", `${broken}|${broken}`, "", "ignored"],
  ])("that was %s gets no better once history has moved past its merge (%#)", (was, then, now, expected) => {
    const effects = checkEffects([added()], [], historyOf(then));
    const { amendments } = recordVerdicts(stateOf(added()), effects);
    expect(amendments[0].effect?.verdict).toBe(was);
    expect(checkEffects(amendments, [], historyOf(now, false))[0].verdict).toBe(expected);
  });

  it("stays tied to a rule that was reworded, counts once, and sets off no rewording or removal", () => {
    const reworded = { ...rule, proposedText: "Do not sleep." };
    const state = stateOf(reworded, added(NO_SLEEP, { enforces: { amendmentId: "r" } }));
    const history = historyOf(`${broken}|${broken}`);
    const ofRule: any = ruleByCommits(reworded, state.amendments, history);
    const effects = [ofRule, ...checkEffects(state.amendments, [ofRule], history)];
    expect(effects.map(countsOf)).toEqual(Array(2).fill("ignored: 10/30, 10/30"));
    expect(metricsOf(state, effects).effectiveness.text).toBe("0% (0 of 1 clear verdict; 0 unclear)");
    expect(effects.map((each) => ruleToSharpen(each, state))).toEqual([undefined, undefined]);
    expect(removalIfHarmful({ ...effects[1], verdict: "harmful" }, state)).toBeUndefined();
  });

  it("of the kind `ran` takes its rule's verdict, or says that it has none", () => {
    const ran = added({ id: "format", rule: RULE, ran: "npm run format" });
    const ofRule: any = { ...ruleByCommits(rule, [], historyOf(`${broken}|${clean}`)), checks: undefined };
    expect(checkEffects([rule, ran], [ofRule], undefined)).toMatchObject([{ id: "c", verdict: "working" }]);
    expect(checkEffects([ran], [], undefined)).toMatchObject([
      { verdict: "unclear", explanation: expect.stringContaining("nothing to count") },
    ]);
  });
});

it("ranks the rules in the report by the commits that broke them, with all of a rule's checks together", async () => {
  const also = { id: "notes", rule: "Keep the <b>notes</b>.", in: ["notes.txt"], also: ["README.md"] };
  const repo = repoOf(docs(3), tests(12, 3), checks(also, NO_SLEEP, { ...NO_SLEEP, id: "again" }));
  await report({ dir: repo.dir, out: "report.html" });
  const page = repo.read("report.html");
  expect(page.match(/Broken in .*?(?=<)/g)).toEqual([
    "Broken in 4 of 12 relevant commits · no-sleep, again",
    "Broken in 3 of 3 relevant commits · notes",
  ]);
  expect(page).toContain("Keep the &#60;b&#62;notes");
});
