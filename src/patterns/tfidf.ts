import { tokensOf } from "../text/tokens.js";

/** A unit vector over words. */
export type WordVector = Map<string, number>;

/** Weighs a text's words by how rare they are among `documents`. */
export function wordWeigher(documents: Iterable<readonly string[]>): (tokens: readonly string[]) => WordVector {
  const spread = new Map<string, number>();
  // In a short log, the words of the one lesson that recurs are the common ones. Padding keeps their weight.
  let count = 20;
  for (const tokens of documents) {
    count++;
    for (const token of new Set(tokens)) spread.set(token, (spread.get(token) ?? 0) + 1);
  }
  return (tokens) => {
    const vector: WordVector = new Map();
    for (const token of tokens) vector.set(token, (vector.get(token) ?? 0) + 1);
    let squares = 0;
    for (const [token, times] of vector) {
      const weight = (1 + Math.log(times)) * (1 + Math.log(count / (1 + (spread.get(token) ?? 0))));
      vector.set(token, weight);
      squares += weight * weight;
    }
    for (const [token, weight] of vector) vector.set(token, weight / Math.sqrt(squares));
    return vector;
  };
}

export function wordVectors(texts: readonly string[]): WordVector[] {
  const documents = texts.map(tokensOf);
  return documents.map(wordWeigher(documents));
}

export function wordCosine(a: WordVector | undefined, b: WordVector | undefined): number {
  let total = 0;
  if (a && b) for (const [token, weight] of a) total += weight * (b.get(token) ?? 0);
  return total;
}

/** All cosines, row by row. Only pairs that share a word cost anything. */
export function wordMatrix(vectors: readonly WordVector[]): Float32Array {
  const size = vectors.length;
  const matrix = new Float32Array(size * size);
  const postings = new Map<string, { rows: number[]; weights: number[] }>();
  for (const [row, vector] of vectors.entries()) {
    for (const [token, weight] of vector) {
      const posting = postings.get(token) ?? { rows: [], weights: [] };
      postings.set(token, posting);
      for (let at = 0; at < posting.rows.length; at++) {
        const cell = row * size + (posting.rows[at] ?? 0);
        matrix[cell] = (matrix[cell] ?? 0) + weight * (posting.weights[at] ?? 0);
      }
      posting.rows.push(row);
      posting.weights.push(weight);
    }
    for (let column = 0; column < row; column++) matrix[column * size + row] = matrix[row * size + column] ?? 0;
  }
  return matrix;
}
