import { z } from "zod";
import { maxBy } from "../domain/collections.js";
import type { Chat } from "../models/chat.js";
import { askJson } from "../models/json.js";
import { truncate } from "../text/format.js";
import type { Engine, Group } from "./engine.js";

export interface ConfirmingEngine extends Engine {
  /** What produced the group that holds these passages. The model may not have seen every group. */
  nameFor(passageIds: readonly string[]): string;
}

const INSTRUCTIONS = `You check numbered notes that coding agents wrote after their work. They were grouped as teaching one rule.
Notes belong together if one specific rule would cover them all, however they are worded. A mistake belongs with its fix.
Sharing a topic is not enough, and "always X" does not belong with "never X".
Answer with JSON alone: {"groups": [[numbers], ...]}. Use every number exactly once.
Give one group if all notes belong together. A note that fits no other is a group of its own.`;

const MOST_SHOWN = 40;
const MOST_CHARACTERS = 10_000;
/** Wording comes later, and must still get calls. */
const RESERVE = 0.5;

const episodesIn = ({ passages }: Group) => new Set(passages.map(({ reflection }) => reflection.episode)).size;
const promiseOf = (group: Group) => episodesIn(group) * group.tightness;

/** Has a model confirm or split each group that could be a pattern, the most promising first. */
export function confirmingEngine(engine: Engine, chat: Chat): ConfirmingEngine {
  const confirmed = new Set<string>();
  const named = (helped: boolean) => (helped ? `${engine.name}, confirmed by ${chat.name}` : engine.name);
  return {
    ...engine,
    get name() {
      return named(confirmed.size > 0);
    },
    nameFor: (passageIds) => named(passageIds.some((id) => confirmed.has(id))),
    async group(passages) {
      const groups = await engine.group(passages);
      const judged = new Map<Group, Group[]>();
      confirmed.clear();
      for (const group of groups.filter((each) => episodesIn(each) >= 3).sort((a, b) => promiseOf(b) - promiseOf(a))) {
        const parts = await judge(group, chat);
        if (!parts) continue;
        judged.set(group, parts);
        for (const { id } of group.passages) confirmed.add(id);
      }
      return groups.flatMap((group) => judged.get(group) ?? group);
    },
  };
}

function judge(group: Group, chat: Chat): Promise<Group[] | undefined> {
  const shown = group.passages.slice(0, MOST_SHOWN);
  const length = Math.min(600, Math.floor(MOST_CHARACTERS / shown.length));
  const numbers = z.array(z.int().min(1).max(shown.length)).max(shown.length);
  return askJson(chat, {
    instructions: INSTRUCTIONS,
    data: { notes: shown.map(({ text }, at) => ({ number: at + 1, text: truncate(text, length) })) },
    shape: z.object({ groups: z.array(numbers).max(shown.length) }),
    accept: ({ groups }) => partsOf(group, groups, shown.length),
    reserve: RESERVE,
  });
}

/** Passages that the model was not shown stay with the largest part. */
function partsOf({ passages, tightness, ...rest }: Group, parts: number[][], shown: number): Group[] {
  const used = parts.flat();
  if (used.length !== shown || new Set(used).size !== shown) throw new Error("it does not place every note once");
  const largest = maxBy(parts, ({ length }) => length);
  return parts
    .map((part) => ({
      ...rest,
      passages: passages.filter((_, at) => (at < shown ? part.includes(at + 1) : part === largest)),
      // A second opinion halves the doubt. It does not end it, since weak models agree to anything.
      tightness: (1 + tightness) / 2,
    }))
    .filter((part) => part.passages.length > 1);
}
