/**
 * Average-linkage clustering by the nearest-neighbour chain, in time and memory of the size of the matrix.
 * Clusters merge while their mean similarity is at least `cut`. `weights` says how many items each row stands for.
 */
export function averageLinkage(similarities: Float32Array, cut: number, weights?: readonly number[]): number[][] {
  const size = Math.round(Math.sqrt(similarities.length));
  const matrix = similarities.slice();
  const members = Array.from({ length: size }, (_, row) => [row]);
  const mass = Float64Array.from(members, (_, row) => weights?.[row] ?? 1);
  const open = new Uint8Array(size).fill(1);
  const chain: number[] = [];

  const nearest = (row: number, preferred: number | undefined) => {
    let best = preferred ?? -1;
    let most = preferred === undefined ? -Infinity : (matrix[row * size + preferred] ?? 0);
    for (let column = 0; column < size; column++) {
      const value = matrix[row * size + column] ?? 0;
      if (value > most && open[column] && column !== row) [best, most] = [column, value];
    }
    return most >= cut ? best : -1;
  };
  const merge = (into: number, from: number) => {
    const [a = 1, b = 1] = [mass[into], mass[from]];
    for (let column = 0; column < size; column++) {
      const value = (a * (matrix[into * size + column] ?? 0) + b * (matrix[from * size + column] ?? 0)) / (a + b);
      matrix[into * size + column] = matrix[column * size + into] = value;
    }
    members[into] = [...(members[into] ?? []), ...(members[from]?.splice(0) ?? [])];
    mass[into] = a + b;
    open[from] = 0;
  };

  for (let start = 0; start < size; start++) {
    while (open[start] || chain.length) {
      if (!chain.length) chain.push(start);
      const [row = start, previous] = [chain.at(-1), chain.at(-2)];
      const neighbour = nearest(row, previous);
      if (neighbour < 0) {
        open[row] = 0;
        chain.pop();
      } else if (neighbour === previous) {
        chain.length -= 2;
        merge(Math.min(row, neighbour), Math.max(row, neighbour));
      } else chain.push(neighbour);
    }
  }
  return members.filter((rows) => rows.length).map((rows) => rows.sort((a, b) => a - b));
}
