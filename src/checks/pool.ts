/** Lines, each of which can be taken as many times as it was put in. */
export class Pool {
  private readonly counts = new Map<string, number>();

  constructor(lines: readonly string[]) {
    for (const line of lines) this.counts.set(line, (this.counts.get(line) ?? 0) + 1);
  }

  get hadNone(): boolean {
    return !this.counts.size;
  }

  take(line: string): boolean {
    const count = this.counts.get(line) ?? 0;
    if (count) this.counts.set(line, count - 1);
    return count > 0;
  }

  rest(): string[] {
    return [...this.counts].flatMap(([line, count]) => Array<string>(count).fill(line));
  }
}
