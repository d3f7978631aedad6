import { plainName } from "./fields.js";

export type NotEntries = "template" | "instructions" | "index" | "digest" | "own-output";

const NAMED: [NotEntries, RegExp][] = [
  [
    "template",
    /^(?:(?:entry |lesson |log |journal |example )?(?:templates?|format)|examples?(?: entry| entries| lesson)?)$/,
  ],
  ["instructions", /^(?:usage|instructions|purpose|about(?: this .*)?|curation rules|status definitions)$/],
  ["index", /^(?:index|topic files|(?:table of )?contents)$/],
  ["digest", /^(?:codebase patterns.*|quick reference|(?:core|project) context)$/],
  ["own-output", /^(?:playbook evolution|reflexion guidance|pre-emptive lessons|retry guidance.*)$/],
];

/** These take an object, which decides: "How to write an entry" is about the log, "How to write migrations" is not. */
const WITH_OBJECT: [NotEntries, RegExp][] = [
  ["template", /^(?:entry |lesson |log |journal )?(?:templates?|format) for (.*)$/],
  ["instructions", /^(?:how to (?:use|add|write|update)\b|adding (?=(?:a )?new ))(.*)$/],
];
const FILLERS =
  /\b(?:an?|the|this|these|it|one|here|to|in|and|or|new|future|each|every|good|your|use|add|adding|update|maintain|read|write|md)\b/g;
const THE_LOG =
  /^(?:file|doc|document|log|journal|napkin|list|section|template|entry|entries|(?:lesson|learning|mistake|gotcha|guardrail|sign|note|rule|pattern|session|iteration)s?|learned)$/;

const isTheLog = (object: string) =>
  object
    .replace(FILLERS, "")
    .split(" ")
    .every((word) => !word || THE_LOG.test(word));

/** What a section is, if its heading says that it holds no entries. */
export function notEntries(heading: string): NotEntries | undefined {
  const name = plainName(heading);
  const isAboutTheLog = ([, form]: [NotEntries, RegExp]) => {
    const object = form.exec(name)?.[1];
    return object !== undefined && isTheLog(object);
  };
  return (NAMED.find(([, names]) => names.test(name)) ?? WITH_OBJECT.find(isAboutTheLog))?.[0];
}

/** A heading that is still to be filled in. After a word, as in "Write dates as YYYY-MM-DD", the blank is its subject. */
export const isBlankHeading = (heading: string): boolean =>
  /(?<!\p{Ll} `?)YYYY|^\W*\p{L}+ YYYY|\[(?:date|title)\]/iu.test(heading);

/** A title that is nothing but a blank in brackets, perhaps with a remark. */
export const isBlank = (title: string): boolean => /^(?:\[[^\]]*\]|<[^>]*>|\{.*\})(?: \([^)]*\))?$/.test(title);
