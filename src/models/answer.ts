import { redactText, redactValue, type Secrets } from "./redaction.js";

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** How many braces at each end of an answer may belong to its prose. */
const STRAY_BRACES = 6;

/** Where a schema is not enforced, models wrap their JSON in a code fence or in sentences. The widest object counts. */
export function objectIn(answer: string): unknown {
  const placesOf = (brace: RegExp) => [...answer.matchAll(brace)].map(({ index }) => index);
  // An object that follows a colon, a comma or a bracket is a piece of a larger one, which was cut off.
  const starts = placesOf(/(?<!(?:"\s{0,9}:|[,[])\s{0,40})\{/g).slice(0, STRAY_BRACES);
  const ends = placesOf(/\}/g).slice(-STRAY_BRACES);
  const spans = starts.flatMap((start) => ends.map((end) => answer.slice(start, end + 1)));
  for (const span of spans.sort((a, b) => b.length - a.length)) {
    const object = parsed(span);
    if (object !== undefined) return object;
  }
  return undefined;
}

/** An answer as it is both parsed and cached, so that a warm run gives what a cold one gave. Throws if it is empty. */
export function cleanAnswer(text: string, isJson: boolean, secrets: Secrets): string {
  // Some models leave their reasoning in front of the answer.
  const answer = text.replace(/^\s*<think>[^]*?<\/think>/, "").trim();
  if (!answer) throw new Error("it is empty");
  const object = isJson ? objectIn(answer) : undefined;
  return object === undefined ? redactText(answer, secrets) : JSON.stringify(redactValue(object, secrets));
}
