import type { Pattern } from "../domain/pattern.js";
import { placeOf, type PublicReflection, publicReflection, type Reflection } from "../domain/reflection.js";
import type { Usage } from "../domain/usage.js";
import type { Lookback } from "../evidence/passages.js";
import { writtenRules } from "../playbooks/rules.js";
import type { Settings } from "../settings/schema.js";
import { explainEmpty } from "../sources/source.js";
import { gather } from "../workspace/gather.js";
import { modelsFor } from "../workspace/models.js";
import type { Options } from "../workspace/options.js";
import { findPatterns } from "../workspace/patterns.js";
import { inSession, type Session } from "../workspace/session.js";

export interface ReadingOptions extends Options {
  /** False leaves out entries that are no longer in the files. */
  history?: boolean;
}

export interface ReflectionsResult {
  reflections: PublicReflection[];
  warnings: string[];
}

async function read(session: Session, settings: Settings, history = true): Promise<Reflection[]> {
  const logs = await session.logs(settings);
  if (!logs.reflections.length) session.logger.warn(explainEmpty(logs));
  return history ? logs.reflections : logs.reflections.filter(({ origin }) => placeOf(origin).commit === undefined);
}

/** Every reflection in the repository's logs, oldest first. */
export function reflections(options: ReadingOptions = {}): Promise<ReflectionsResult> {
  return inSession({ ...options, github: undefined }, async (session) => {
    const found = await read(session, await session.settings(), options.history);
    return { reflections: found.map(publicReflection), warnings: session.logger.warnings };
  });
}

export interface DetectOptions extends ReadingOptions {
  lookback?: Lookback;
  minConfidence?: number;
}

export interface DetectResult {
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
    const { patterns: all, engine } = await findPatterns(session, {
      reflections: await read(session, settings, options.history),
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
      warnings: session.logger.warnings,
    };
  });
}
