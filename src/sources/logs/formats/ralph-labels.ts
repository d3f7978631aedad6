import { forbids } from "../../../text/negation.js";
import { isVerb } from "../../../text/verbs.js";
import { fieldNamed, plainName } from "../markdown/fields.js";
import type { Piece } from "../markdown/sections.js";
import { hasDate, storyIn } from "../markdown/titles.js";

/**
 * Agents translate the prompt's "Learnings for future iterations" freely, so only its noun is known. It comes first in
 * some languages, and last in others.
 */
const NOUN_FIRST = {
  Dutch: ["leerpunten", "geleerde lessen"],
  English: ["learnings", "lessons learned", "lessons learnt"],
  French: ["apprentissages", "enseignements", "leçons apprises", "leçons pour"],
  German: ["erkenntnisse", "lehren"],
  Indonesian: ["pembelajaran untuk", "pelajaran untuk"],
  Italian: ["apprendimenti", "insegnamenti", "lezioni apprese"],
  Polish: ["wnioski"],
  Portuguese: ["aprendizados", "aprendizagens", "lições aprendidas", "lições para"],
  Russian: ["выводы", "уроки для", "извлечённые уроки"],
  Spanish: ["aprendizajes", "lecciones aprendidas", "lecciones para"],
  Swedish: ["lärdomar"],
  Ukrainian: ["висновки"],
  Vietnamese: ["bài học cho", "bài học rút ra"],
};
const NOUN_LAST = {
  Chinese: ["的学习", "的學習", "学习要点", "经验", "經驗", "经验总结", "教训", "教訓", "心得"],
  Japanese: ["学び", "の学習", "学んだこと", "教訓", "知見"],
  Korean: ["교훈", "배운 점", "위한 학습", "학습 내용", "학습 사항"],
  Turkish: ["öğrenilenler", "çıkarımlar"],
};
const [FIRST, LAST] = [Object.values(NOUN_FIRST).flat(), Object.values(NOUN_LAST).flat()];

/** The prompt's own sample bullets. Agents use them as sub-headings, or leave them in with nothing to say. */
export const isSample = (text: string): boolean =>
  /^(?:patterns discovered|gotchas encountered|useful context)$/.test(plainName(text));

/** Whether a label that every reader knows opens a story's learnings. */
export const namesLearnings = (label: string): boolean =>
  fieldNamed(label) === "lesson" && !/^(why|reason|rationale|notes?$|summary|details|description)/i.test(label);

function isFreelyWorded(label: string): boolean {
  if (fieldNamed(label) || hasDate(label) || storyIn(label)) return false;
  const name = plainName(label);
  return FIRST.some((noun) => `${name} `.startsWith(`${noun} `)) || LAST.some((noun) => name.endsWith(noun));
}

/** A heading; a line or outer bullet that begins in bold; or one that ends at its colon. */
const LABEL_LINES = [
  /^(#{2,6} +)([^:：]{1,80})[:：]?()$/,
  /^((?:[-*] +)?)\*\*([^*:：]{1,80})(?:[:：]\*\*|\*\* ?[:：]|\*\*$)(.*)$/,
  /^((?:[-*] +)?)([^*:：`]{1,80})[:：]()$/,
];

function labelIn(line: string): { marker: string; label: string; rest: string } | undefined {
  if (/^\s/.test(line)) return undefined;
  for (const shape of LABEL_LINES) {
    const [, marker = "", label, rest = ""] = shape.exec(line.trimEnd()) ?? [];
    if (label) return { marker, label, rest };
  }
  return undefined;
}

/** The line, with a freely worded label for learnings replaced by the plain one. */
export function withPlainLabel(line: string): string {
  const found = labelIn(line);
  if (!found || !isFreelyWorded(found.label)) return line;
  return found.marker.startsWith("#") ? `${found.marker}Learnings` : `${found.marker}**Learnings:** ${found.rest}`;
}

export function isLearningsLine(line: string): boolean {
  const label = labelIn(line)?.label ?? /^(?:[-*] +)?([^:：]{1,80})[:：]/.exec(line)?.[1];
  return label !== undefined && namesLearnings(label);
}

/** Whether an item with sub-items only names their kind or their topic, and so is no part of a lesson. */
export function isSubHeading({ text }: Piece): boolean {
  if (!/^[\p{L}\p{M}\p{Extended_Pictographic} *_&/:：-]{1,40}$/u.test(text)) return false;
  const name = plainName(text);
  if (forbids(name)) return false;
  if (fieldNamed(name)) return true;
  const words = name.split(" ");
  // Where words are not spaced, ten characters already make a sentence.
  const isShort = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u.test(name) ? name.length < 10 : words.length <= 2;
  return isShort && !isVerb(words[0] ?? "") && !/^(?:always|never|no|not|only)$/.test(words[0] ?? "");
}
