import type { Tip } from "../../github/branches.js";
import type { Thread } from "../../github/threads.js";
import type { Discussion } from "./discussion.js";

/** What a run finds out and does as it goes, and keeps from one round to the next. */
export class RunMemory {
  #tip: Tip;
  #noPulls: string | undefined;
  #protection: { reason?: string } | undefined;
  #ours: Set<string> | undefined;
  #published: { dashboard: Discussion | undefined } | undefined;
  readonly #opened = new Map<string, Thread>();

  constructor(tip: Tip) {
    this.#tip = tip;
  }

  /** The default branch, as last read or written. */
  get tip(): Tip {
    return this.#tip;
  }

  tipMoved(tip: Tip): void {
    this.#tip = tip;
  }

  /** Why no PR can be opened, once that is known. */
  get noPulls(): string | undefined {
    return this.#noPulls;
  }

  pullsRefused(reason: string): void {
    this.#noPulls = reason;
  }

  /** Set if the state belongs on its own branch. It has GitHub's words if a commit was refused in this run. */
  get protection(): { readonly reason?: string } | undefined {
    return this.#protection;
  }

  stateBranchFound(): void {
    this.#protection ??= {};
  }

  commitRefused(reason: string): void {
    this.#protection = { reason };
  }

  /** What this run opened, by amendment. Lists may lag behind it. */
  get opened(): ReadonlyMap<string, Thread> {
    return this.#opened;
  }

  proposalOpened(amendmentId: string, thread: Thread): void {
    this.#opened.set(amendmentId, thread);
  }

  /** The dashboard as this run left it, once it has been published. Lists may lag behind that too. */
  get published(): { readonly dashboard: Discussion | undefined } | undefined {
    return this.#published;
  }

  dashboardPublished(dashboard: Discussion | undefined): void {
    this.#published = { dashboard };
  }

  /** Gives the amendments that another run has made since this one began, and is about to deliver. */
  roundBegun(ids: readonly string[]): ReadonlySet<string> {
    const ours = (this.#ours ??= new Set(ids));
    return new Set(ids.filter((id) => !ours.has(id)));
  }

  amendmentsMade(ids: readonly string[]): void {
    for (const id of ids) this.#ours?.add(id);
  }
}
