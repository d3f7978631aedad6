function logFactorial(count: number): number {
  let total = 0;
  for (let at = 2; at <= count; at++) total += Math.log(at);
  return total;
}

const logChoose = (whole: number, part: number) =>
  logFactorial(whole) - logFactorial(part) - logFactorial(whole - part);

/** Fisher's one-sided test: the chance that the first sample has this many hits or more, if both have one rate. */
export function chanceOfExcess(hits: number, size: number, otherHits: number, otherSize: number): number {
  const total = hits + otherHits;
  let chance = 0;
  for (let count = hits; count <= Math.min(total, size); count++) {
    chance += Math.exp(
      logChoose(size, count) + logChoose(otherSize, total - count) - logChoose(size + otherSize, total),
    );
  }
  return Math.min(1, chance);
}
