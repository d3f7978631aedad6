import { groupBy, maxBy, uniqueBy } from "../domain/collections.js";
import type { Evidence } from "../domain/pattern.js";
import type { Reflection } from "../domain/reflection.js";
import { evidenceOf, passagesOf, whollyOf } from "../evidence/passages.js";
import type { WrittenRule } from "../playbooks/rules.js";
import { sourceOfLesson } from "../sources/lookup.js";
import { essenceOf, overlap, tokensOf } from "../text/tokens.js";
import { type Candidate, isNotFollowed } from "./candidates.js";

/** A rule that is written down, and that is broken all the same. */
export interface UnheededRule {
  text: string;
  /** Undefined if it is in no playbook of ours: it may be in a review bot's own settings. */
  place?: Pick<WrittenRule, "file" | "line">;
  /** If it recurs, by which a person can propose it. */
  patternId?: string;
  /** Oldest first, one for each episode. */
  evidence: Evidence[];
}

interface Breach {
  text: string;
  written?: WrittenRule;
  patternId?: string;
  evidence: Evidence;
}

const SHOWN = 8;
/** The share of their words that a quotation and a rule have in common, if it is of that rule. */
const QUOTES = 0.5;

/** The rules that remarks cite, and those that cover a lesson from reviews, CI or commits, the most often broken first. */
export function unheededRules(
  reflections: readonly Reflection[],
  candidates: readonly Candidate[],
  rules: readonly WrittenRule[],
): UnheededRule[] {
  const quoting = reflections.filter(({ remark }) => (remark?.cites ?? remark?.quotes) !== undefined);
  const worded = quoting.length ? rules.map((rule) => ({ rule, words: new Set(tokensOf(rule.text)) })) : [];
  const ruleQuotedIn = (text: string) => {
    const words = new Set(tokensOf(text));
    const best = maxBy(worded, (each) => overlap(words, each.words));
    return best && overlap(words, best.words) >= QUOTES ? best.rule : undefined;
  };
  const citing = quoting.filter(({ remark }) => remark?.cites !== undefined || ruleQuotedIn(remark?.quotes ?? ""));
  const ofLessons = candidates
    .filter(({ pattern }) => sourceOfLesson(pattern).writtenBy !== "agents")
    .flatMap((candidate): Breach[] => {
      const { pattern, covered, sinceCovered = [] } = candidate;
      if (covered && sourceOfLesson(pattern).lessons.isWrittenIfNamed) {
        const since = isNotFollowed(candidate) ? sinceCovered : [];
        return since.map((evidence) => ({ text: covered.passage, written: covered, patternId: pattern.id, evidence }));
      }
      if (!covered && !pattern.flags.some(({ type }) => type === "not-followed")) return [];
      const own = citing.filter(({ id }) => pattern.evidence.some((each) => each.id === id));
      const quoted = own.map(({ remark }) => remark?.cites).findLast(Boolean) ?? pattern.proposedAmendment;
      const written = covered ?? ruleQuotedIn(quoted);
      return pattern.evidence.map((evidence) => ({
        text: written?.passage ?? quoted,
        written,
        patternId: pattern.id,
        evidence,
      }));
    });
  const counted = new Set(ofLessons.map(({ evidence }) => evidence.id));
  const single = citing
    .filter(({ id }) => !counted.has(id))
    .flatMap((reflection): Breach[] => {
      const [passage] = passagesOf(reflection);
      const statement = reflection.statements[0];
      if (!passage || !statement) return [];
      const quoted = reflection.remark?.cites || reflection.remark?.quotes || whollyOf(statement);
      const written = ruleQuotedIn(quoted);
      return [{ text: written?.passage ?? quoted, written, evidence: evidenceOf(passage, statement) }];
    });

  // A rule that we added has a verdict instead, which knows when it was merged.
  const breaches = [...ofLessons, ...single].filter(({ written }) => !written?.amendmentId);
  return [...groupBy(breaches, ({ text }) => essenceOf(text)).values()]
    .map((own) => ruleOf(own))
    .sort((a, b) => b.evidence.length - a.evidence.length || a.text.localeCompare(b.text))
    .slice(0, SHOWN);
}

function ruleOf(breaches: readonly Breach[]): UnheededRule {
  const { text = "", written, patternId } = breaches[0] ?? {};
  const evidence = uniqueBy(
    breaches.map((each) => each.evidence),
    ({ episode }) => episode,
  );
  return {
    text,
    place: written && { file: written.file, line: written.line },
    patternId,
    evidence: evidence.sort((a, b) => (a.pull ?? 0) - (b.pull ?? 0)),
  };
}
