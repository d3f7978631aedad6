import { vi } from "vitest";
import type { Request } from "./api.js";

export interface Answer {
  status: number;
  text: string;
  link?: string;
}

/** What emulate holds after a certain series of writes, with all that it has answered in that state. */
interface Moment {
  writes: { at: number; request: Request }[];
  known: Map<string, { answer: Answer; next: Moment }>;
}

/**
 * Stands before emulate, which answers the same after the same writes at the same times. So nothing is asked twice,
 * and going back costs nothing until something new is asked: emulate has no snapshots, and has to be replayed then.
 */
export class History {
  private present: Moment = { writes: [], known: new Map() };
  /** The writes that emulate has really had. */
  private applied: Moment["writes"] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly send: (request: Request) => Promise<Answer>,
    private readonly reset: () => void,
    /** False where others write to emulate too. */
    private readonly remembers: boolean,
  ) {}

  changes(): Moment["writes"] {
    return this.present.writes;
  }

  /** Returns a way back to the present. */
  checkpoint(): () => Promise<void> {
    const moment = this.present;
    return () => this.inTurn(async () => void (this.present = moment));
  }

  answer(request: Request): Promise<Answer> {
    return this.remembers ? this.inTurn(() => this.recall(request)) : this.send(request);
  }

  private inTurn<T>(step: () => Promise<T>): Promise<T> {
    const result = this.queue.then(step);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async recall({ method, path, query, body, user }: Request): Promise<Answer> {
    const request = { method, path, query, body, user };
    const write = method === "GET" ? undefined : { at: Date.now(), request };
    const key = JSON.stringify(write ?? request);
    const moment = this.present;
    if (!moment.known.has(key)) {
      await this.catchUp();
      const next = write ? { writes: [...moment.writes, write], known: new Map() } : moment;
      moment.known.set(key, { answer: await this.send(request), next });
      this.applied = next.writes;
    }
    const { answer, next } = moment.known.get(key)!;
    this.present = next;
    return answer;
  }

  private async catchUp(): Promise<void> {
    const { writes } = this.present;
    if (this.applied === writes) return;
    if (this.applied.at(-1) !== writes[this.applied.length - 1]) {
      this.reset();
      this.applied = [];
    }
    const now = Date.now();
    for (const { at, request } of writes.slice(this.applied.length)) {
      vi.setSystemTime(at);
      await this.send(request);
    }
    vi.setSystemTime(now);
  }
}
