import type { Pattern } from "../domain/pattern.js";
import type { Coverage } from "../domain/pull-request.js";
import { placeOf, type PublicReflection, publicReflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import type { Lookback } from "../evidence/passages.js";
import { writtenRules } from "../playbooks/rules.js";
import type { Settings } from "../settings/schema.js";
import { coverageOf, explainEmpty } from "../sources/source.js";
import { learnable, readAllSources } from "../workspace/activity.js";
import type { Logs } from "../workspace/evidence.js";
import { gather } from "../workspace/gather.js";
import { modelsFor } from "../workspace/models.js";
import type { Options } from "../workspace/options.js";
import { findPatterns } from "../workspace/patterns.js";
import { inSession, type Session } from "../workspace/session.js";

export interface ReadingOptions extends Options {
  /** False leaves out entries that are no longer in the files. */
  history?: boolean;
}

export interface ReflectionsResult extends Coverage {
  reflections: PublicReflection[];
  warnings: string[];
}

async function read(session: Session, settings: Settings, { history = true, github }: ReadingOptions): Promise<Logs> {
  const logs = learnable(await readAllSources(session, settings, github), settings);
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  const standing = logs.reflections.filter(({ origin }) => history || placeOf(origin).commit === undefined);
  return { ...logs, reflections: standing };
}

/** Every reflection that the repository's sources give, oldest first. */
export function reflections(options: ReadingOptions = {}): Promise<ReflectionsResult> {
  return inSession({ ...options, github: undefined }, async (session) => {
    const logs = await read(session, await session.settings(), options);
    return {
      reflections: logs.reflections.map(publicReflection),
      ...coverageOf(logs),
      warnings: session.logger.warnings,
    };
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
  /** Patterns above this confidence are proposed; the others are watched. */
  proposedAbove: number;
  warnings: string[];
}

/** The lessons that recur, the best first. */
export function detect(options: DetectOptions = {}): Promise<DetectResult> {
  return inSession(options, async (session) => {
    const { state, settings } = await session.load();
    const logs = await read(session, settings, options);
    const { patterns: all, engine } = await findPatterns(session, {
      reflections: logs.reflections,
      state,
      settings,
      lookback: options.lookback,
      writtenRules: async () => writtenRules((await gather(session)).playbooks),
    });
    const patterns = all.filter(({ confidence }) => confidence >= (options.minConfidence ?? 0));
    return {
      engine,
      usage: modelsFor(session, settings).chat?.usage,
      patterns,
      proposedAbove: settings.minConfidence,
      ...coverageOf(logs),
      warnings: session.logger.warnings,
    };
  });
}
