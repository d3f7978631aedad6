import { redactText, redactValue, type Secrets } from "./redaction.js";

/** Where a schema is not enforced, models wrap their JSON in a code fence or a sentence. */
export function objectIn(answer: string): unknown {
  try {
    return JSON.parse(answer.slice(answer.indexOf("{"), answer.lastIndexOf("}") + 1));
  } catch {
    return undefined;
  }
}

/** An answer as it is both parsed and cached, so that a warm run gives what a cold one gave. Throws if it is empty. */
export function cleanAnswer(text: string, isJson: boolean, secrets: Secrets): string {
  // Some models leave their reasoning in front of the answer.
  const answer = text.replace(/^\s*<think>[^]*?<\/think>/, "").trim();
  if (!answer) throw new Error("it is empty");
  const object = isJson ? objectIn(answer) : undefined;
  return object === undefined ? redactText(answer, secrets) : JSON.stringify(redactValue(object, secrets));
}
