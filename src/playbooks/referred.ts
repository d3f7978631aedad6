import { posix } from "node:path";
import { groupBy, unique } from "../domain/collections.js";
import { isPlaybookPath } from "../domain/paths.js";
import type { Playbooks } from "./library.js";
import { beside, documentsNamed } from "./mentions.js";
import { type WrittenRule, writtenRules } from "./rules.js";

/** A link, or an order to read. A list of what the folders hold sends nobody there. */
const SENDS = /\]\(|\b(?:read|see|follow|consult|refer)/i;

/** The documents that the playbooks send agents to, by name or by their folder, each with a playbook that does. */
export function referredTo(playbooks: Playbooks): Map<string, string> {
  const { paths, files, links } = playbooks;
  const byFolder = groupBy([...paths].filter(isPlaybookPath), (path) => posix.dirname(path));
  const inFolders = ({ text, file }: WrittenRule) =>
    (text.match(/[\w.-]+\/[\w./-]*/g) ?? []).flatMap(
      (word) => byFolder.get(beside(file, word.replace(/\/?\.*$/, "")) ?? "") ?? [],
    );
  const sending = writtenRules(playbooks).filter(({ leads, text }) => SENDS.test([...leads, text].join(" ")));
  const referred = new Map<string, string>();
  for (const rule of sending)
    for (const path of unique([...documentsNamed(rule.text, rule.file, paths), ...inFolders(rule)]))
      if (!files.has(path) && !links.has(path) && !playbooks.isLog(path) && !referred.has(path))
        referred.set(path, rule.file);
  return referred;
}
