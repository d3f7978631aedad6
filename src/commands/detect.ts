import type { Pattern, UnusedLesson } from "../domain/pattern.js";
import type { Coverage } from "../domain/pull-request.js";
import { type PublicReflection, publicReflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import type { Lookback } from "../evidence/passages.js";
import { writtenRules } from "../playbooks/rules.js";
import { coverageOf, explainEmpty, type Reading } from "../sources/reading.js";
import { learnable } from "../workspace/evidence.js";
import { groundOf } from "../workspace/gather.js";
import type { Options } from "../workspace/options.js";
import { findPatterns } from "../workspace/patterns.js";
import { inCheckout, inSession, type Session } from "../workspace/session.js";

export interface ReadingOptions extends Options {
  /** False leaves out entries that are no longer in the files. */
  history?: boolean;
}

export interface ReflectionsResult extends Coverage {
  reflections: PublicReflection[];
  warnings: string[];
}

/** What there is to learn from, for a command that plans nothing. */
export async function readLearnable(session: Session, history = true): Promise<Reading> {
  const logs = learnable(await session.allSources(), session.settings);
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  const standing = logs.reflections.filter(({ origin }) => history || !("file" in origin && origin.commit));
  return { ...logs, reflections: standing };
}

/** Every reflection that the repository's sources give, oldest first. */
export function reflections(options: ReadingOptions = {}): Promise<ReflectionsResult> {
  return inCheckout(options, async (session) => {
    const logs = await readLearnable(session, options.history);
    const { warnings } = session.logger;
    return { reflections: logs.reflections.map(publicReflection), ...coverageOf(logs), warnings };
  });
}

export interface DetectOptions extends ReadingOptions {
  lookback?: Lookback;
  minConfidence?: number;
}

export interface DetectResult extends Coverage {
  engine: string;
  /** Only where a chat model is set up. */
  usage?: Usage;
  patterns: Pattern[];
  /** The lessons in a model's answer that make no pattern, such as those with too few episodes. */
  unusedLessons?: UnusedLesson[];
  /** What would take a model, where there is none. */
  notices?: string[];
  /** Patterns above this confidence are proposed; the others are watched. */
  proposedAbove: number;
  warnings: string[];
}

/** The lessons that recur, the best first. */
export function detect(options: DetectOptions = {}): Promise<DetectResult> {
  return inSession(options, async (session) => {
    const logs = await readLearnable(session, options.history);
    const {
      patterns: all,
      engine,
      unusedLessons,
      notices,
    } = await findPatterns(session, {
      reflections: logs.reflections,
      state: session.loaded.state,
      lookback: options.lookback,
      writtenRules: async () => writtenRules((await groundOf(session)).playbooks),
    });
    const patterns = all.filter(({ confidence }) => confidence >= (options.minConfidence ?? 0));
    return {
      engine,
      usage: session.models.chat?.usage,
      patterns,
      ...(unusedLessons.length > 0 && { unusedLessons }),
      ...(notices.length > 0 && { notices }),
      proposedAbove: session.settings.minConfidence,
      ...coverageOf(logs),
      warnings: session.logger.warnings,
    };
  });
}
