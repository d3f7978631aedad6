import type { State } from "../../domain/amendment.js";
import { uniqueBy } from "../../domain/collections.js";
import type { WrittenRule } from "../../playbooks/rules.js";
import { truncate } from "../../text/format.js";
import { shortHash } from "../../text/hash.js";
import { withLeads } from "../../text/leads.js";
import { wordCosine, wordVectors } from "../tfidf.js";
import type { ShownNote } from "./notes.js";

/** A rule that is written, pending or turned down, as the model is told of it. */
export interface KnownRule {
  /** From its words or its amendment, so that an answer from an earlier run still points at it. */
  id: string;
  status: "written" | "pending" | "rejected";
  /** Never cut short: its last sentence may turn the rest. */
  text: string;
  /** The headings, lead-ins and parent items that govern it. */
  under?: string[];
  /** The reviewer's. */
  reason?: string;
  amendmentId?: string;
  /** Where it stands, if it is written. */
  file?: string;
  line?: number;
}

export function knownRules(written: readonly WrittenRule[], { amendments }: State): KnownRule[] {
  const ours = amendments.flatMap(
    ({ id, status, proposedText: text, reviewNotes, amendmentType, replacesIds, lines }): KnownRule[] => {
      const isRefused = status === "rolled_back" || (status === "rejected" && !replacesIds);
      if (!text || lines || amendmentType === "remove_rule" || (status !== "pending" && !isRefused)) return [];
      return [
        {
          id: shortHash(id, 5),
          status: isRefused ? "rejected" : "pending",
          text,
          reason: reviewNotes,
          amendmentId: id,
        },
      ];
    },
  );
  const inFiles = written.map(({ passage, leads, amendmentId, file, line }): KnownRule => ({
    id: shortHash(passage, 5),
    status: "written",
    text: passage.slice(withLeads(leads, "").length),
    under: leads,
    amendmentId,
    file,
    line,
  }));
  return uniqueBy([...ours.toReversed(), ...inFiles], ({ id }) => id);
}

const shown = ({ id, status, under = [], text, reason }: KnownRule) => ({
  id,
  ...(status !== "written" && { status }),
  ...(under.length > 0 && { under }),
  text,
  ...(reason && { reason: truncate(reason, 200) }),
});

/** As many as fit. Playbooks have thousands of lines, so those that share most words with some note go first. */
export function shownRules(
  rules: readonly KnownRule[],
  notes: readonly ShownNote[],
  room: number,
): ReturnType<typeof shown>[] {
  const vectors = wordVectors([...rules, ...notes].map(({ text }) => text));
  const strongest = new Map<string, number>();
  for (const vector of vectors.slice(rules.length))
    for (const [word, weight] of vector) strongest.set(word, Math.max(weight, strongest.get(word) ?? 0));
  const bearing = new Map(
    rules.map((rule, at) => [rule, rule.status === "written" ? wordCosine(vectors[at], strongest) : 1000]),
  );
  let left = room;
  const kept = new Set<KnownRule>();
  for (const rule of rules.toSorted((a, b) => (bearing.get(b) ?? 0) - (bearing.get(a) ?? 0))) {
    const size = JSON.stringify(shown(rule)).length + 2;
    if (size > left) continue;
    left -= size;
    kept.add(rule);
  }
  return rules.filter((rule) => kept.has(rule)).map(shown);
}
