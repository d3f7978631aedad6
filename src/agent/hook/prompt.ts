/** The values of an event's `source` under which a person wrote the words, now or for later. */
const WRITTEN_BY_PERSON: unknown[] = ["user", "sdk", "schedule_wakeup"];
const TAG = /<(\/?)([a-z][\w:-]*)(?:\s[^<>]*)?>/gi;

/** A person's words, without the tagged blocks that a harness attaches. Undefined if the message is the harness's. */
export function personsWordsIn(message: string, source: unknown): string | undefined {
  if (typeof source === "string" && !WRITTEN_BY_PERSON.includes(source)) return undefined;
  const words = outsideBlocks(message).trim();
  if (words || !message.trim()) return words;
  // A person may type tags too.
  return source === "user" ? message : undefined;
}

/** A tag that nothing closes, as in `Array<string>`, opens no block. */
function outsideBlocks(text: string): string {
  const tags = [...text.matchAll(TAG)];
  const lastClosed = new Map(tags.filter(([, slash]) => slash).map(({ 2: name, index }) => [name, index]));
  let [outside, from, depth] = ["", 0, 0];
  let block: string | undefined;
  for (const { 0: tag, 1: slash, 2: name, index } of tags) {
    if (!depth && !slash && index < (lastClosed.get(name) ?? 0)) {
      outside += `${text.slice(from, index)} `;
      [block, depth] = [name, 1];
    } else if (depth && name === block) {
      depth = index === lastClosed.get(name) ? 0 : depth + (slash ? -1 : 1);
      from = index + tag.length;
    }
  }
  return outside + text.slice(from);
}
