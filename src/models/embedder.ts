/** Turns texts into unit vectors of one size, in order. It throws if it cannot; the caller then falls back. */
export interface Embedder {
  /** Shown as the engine's name. */
  name: string;
  /** Differs whenever the vectors would. Cached vectors are kept under it. */
  identity: string;
  embed(texts: readonly string[]): Promise<Float32Array[]>;
}

export function toUnit(vector: Float32Array): Float32Array {
  const norm = Math.sqrt(dot(vector, vector)) || 1;
  const unit = new Float32Array(vector.length);
  for (let at = 0; at < unit.length; at++) unit[at] = (vector[at] ?? 0) / norm;
  return unit;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let at = 0; at < a.length; at++) total += (a[at] ?? 0) * (b[at] ?? 0);
  return total;
}
