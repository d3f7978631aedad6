export interface Logger {
  warn(message: string): void;
  progress(message: string): void;
}

export const silentLogger: Logger = { warn: () => undefined, progress: () => undefined };

/** Passes each warning on once, and keeps them for the result. A command may gather more than once. */
export function recordingLogger(inner: Logger): Logger & { warnings: string[] } {
  const warnings: string[] = [];
  const seen = new Set<string>();
  return {
    warnings,
    progress: (message) => inner.progress(message),
    warn(message) {
      if (seen.has(message)) return;
      seen.add(message);
      warnings.push(message);
      inner.warn(message);
    },
  };
}
