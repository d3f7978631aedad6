// Fits the choice of keyless rules to the corpus's answer keys, and cross-validates it by log.
// Usage: npm run train [-- --check]. With --check it writes nothing, and fails if the committed weights differ.
import { readFileSync, writeFileSync } from "node:fs";
import { format } from "prettier";
import { findCandidates } from "../../src/amendments/candidates.js";
import { whyWatched } from "../../src/amendments/checks.js";
import { propose } from "../../src/amendments/propose.js";
import { evidenceOf } from "../../src/evidence/passages.js";
import { patternOf } from "../../src/patterns/classify.js";
import { detectPatterns } from "../../src/patterns/detect.js";
import { WEIGHTS } from "../../src/patterns/weights.js";
import { worthFeatures } from "../../src/patterns/worth.js";
import { writtenRules } from "../../src/playbooks/rules.js";
import { rankQuotes } from "../../src/rules/choice.js";
import { judge, type KeyedLog, openCorpus, worthy } from "./corpus.js";
import { fit } from "./logistic.js";
import { filesIn } from "../../src/workspace/patterns.js";

const FILE = "src/patterns/weights.ts";
const FOLDS = 10;

function verdictOn(text: string, { passages }, { key }: KeyedLog) {
  const evidence = passages.map((passage) => evidenceOf(passage, passage.statements[0]));
  return judge([{ text, evidence }], key)[0];
}

const patternsIn = (log: KeyedLog) => log.found.filter((group) => patternOf(group, undefined, WEIGHTS));

/** Each fit quote of each worthy group. A group with many quotes must not outweigh the others. */
function quoteExamples(log: KeyedLog) {
  return [...patternsIn(log), ...log.keyed].flatMap((group) => {
    const { why, group: keyed } = verdictOn("", group, log);
    const quotes =
      why || !keyed.quotes.length ? [] : rankQuotes(group.passages, WEIGHTS.quote).filter(({ quote }) => quote.fit);
    return quotes.map(({ quote, features }) => ({
      features: { ...features },
      isRight: verdictOn(quote.text, group, log).verdict === "merge",
      weight: 2 / Math.sqrt(quotes.length),
    }));
  });
}

/** The chosen quote of each pattern that either engine finds. */
function worthExamples(log: KeyedLog, groups, quoteWeights) {
  return groups.flatMap((group) => {
    const ranked = rankQuotes(group.passages, quoteWeights);
    if (!ranked[0]?.quote.fit) return [];
    const isRight = verdictOn(ranked[0].quote.text, group, log).verdict === "merge";
    return [{ features: { ...worthFeatures(group, ranked) }, isRight, weight: 1 }];
  });
}

/** The verdicts on what a first retro proposes. */
async function retroOn({ world, engine, session, key }: KeyedLog, weights) {
  const { reading, state, playbooks, targetOf, context } = world;
  const patterns = await detectPatterns({
    reflections: reading.reflections,
    engine,
    state,
    files: filesIn(session),
    weights,
  });
  const inPlay = (pattern) => !whyWatched(pattern, session.settings);
  const findings = await findCandidates({ patterns, inPlay, state, rules: writtenRules(playbooks), targetOf, engine });
  const proposals = propose(world, findings, context).proposed.map(({ proposedText, supportingEvidence }) => ({
    text: proposedText,
    evidence: supportingEvidence?.pattern?.evidence,
  }));
  return judge(proposals, key).map(({ verdict }) => verdict);
}

const logs = (await openCorpus()).map((log) => ({ ...log, quotes: quoteExamples(log), patterns: patternsIn(log) }));

function train(some: typeof logs) {
  const quote = fit(some.flatMap((log) => log.quotes));
  return { quote, worth: fit(some.flatMap((log) => worthExamples(log, log.patterns, quote))) };
}

const verdicts: string[][] = [];
for (let fold = 0; fold < FOLDS; fold++) {
  const weights = train(logs.filter((_, at) => at % FOLDS !== fold));
  for (const log of logs.filter((_, at) => at % FOLDS === fold)) verdicts.push(await retroOn(log, weights));
}
const all = verdicts.flat();
const share = (verdict: string) => `${Math.round((100 * all.filter((each) => each === verdict).length) / all.length)}%`;
const servable = logs.filter(({ key }) => worthy(key).some((group) => group.quotes.length)).length;
const served = verdicts.filter((own) => own.includes("merge")).length;
console.log(
  `Cross-validated: ${all.length} proposals, merge ${share("merge")}, close ${share("close")}; ${served} of ${servable} logs served`,
);

const source = await format(
  `import type { ChoiceWeights } from "./worth.js";

/** Written by \`npm run train\`. */
export const WEIGHTS: ChoiceWeights = ${JSON.stringify(train(logs), null, 2)};`,
  { filepath: FILE },
);
if (!process.argv.includes("--check")) writeFileSync(FILE, source);
else {
  // Processors round the embedding model's sums differently, which can move a group and so a weight a little.
  const numbersIn = (text: string) => (text.match(/-?\d+(?:\.\d+)?(?=,?$)/gm) ?? []).map(Number);
  const [committed, fresh] = [numbersIn(readFileSync(FILE, "utf8")), numbersIn(source)];
  if (committed.length !== fresh.length || fresh.some((value, at) => Math.abs(value - committed[at]) > 0.25)) {
    console.error(`${FILE} is not what the corpus gives. Run: npm run train`);
    process.exitCode = 1;
  }
}
