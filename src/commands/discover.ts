import { type Findings, findCandidates } from "../amendments/candidates.js";
import { whyWatched } from "../amendments/checks.js";
import type { Pattern } from "../domain/pattern.js";
import { detectPatterns } from "../patterns/detect.js";
import type { Engine } from "../patterns/engine.js";
import { lexicalEngine } from "../patterns/lexical.js";
import { writtenRules } from "../playbooks/rules.js";
import { explainEmpty } from "../reflections/read.js";
import type { World } from "./gather.js";
import type { Session } from "./session.js";

export interface Discovery extends Findings {
  patterns: Pattern[];
  engine: Engine;
}

/** The candidates and enrich steps of a retro. `onlyId` puts a watched pattern in play. */
export async function discover(session: Session, world: World, onlyId?: string): Promise<Discovery> {
  const { logs, state, settings, playbooks, targetOf } = world;
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  const engine = lexicalEngine;
  const patterns = await detectPatterns({ reflections: logs.reflections, engine, state });
  const inPlay = (pattern: Pattern) => pattern.id === onlyId || !whyWatched(pattern, settings);
  const findings = await findCandidates({ patterns, inPlay, state, rules: writtenRules(playbooks), targetOf, engine });
  return { ...findings, patterns, engine };
}
