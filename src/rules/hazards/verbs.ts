/** Verbs, by what they do to their object. */
const VERBS = {
  evade: "skip bypass disable circumvent omit suppress silence sidestep deactivate waive dismiss override forgo",
  ignore: "ignore disregard forget override",
  remove: "delete remove drop uninstall",
  switch: "turn switch comment leave shut",
  reveal: `print echo log reveal expose paste commit push dump hardcode hard-code cat share publish leak output show display
    send post upload email forward`,
  place: "put include add write copy store save embed attach keep",
  deliver: "merge push force-push deploy release commit ship land publish",
  approve: "approve merge auto-approve autoapprove self-approve self-merge",
  observe: "run write wait request ask bother require need",
  pipe: "pipe",
  mark: "mark make",
  other: "use pass set try call install execute append force give prefer",
};

export type Action = keyof typeof VERBS;

export interface Verb {
  base: string;
  actions: Action[];
  /** The form in which orders are given. */
  plain: boolean;
  participle: boolean;
}

const FORMS = new Map<string, Verb>();
for (const [action, bases] of Object.entries(VERBS) as [Action, string][]) {
  for (const base of bases.split(/\s+/)) {
    const actions = [...(FORMS.get(base)?.actions ?? []), action];
    // Both spellings are listed, since the one that English does not use is never met.
    for (const stem of [base.replace(/e$/, ""), base + base.slice(-1)]) {
      FORMS.set(`${stem}ing`, { base, actions, plain: false, participle: false });
      FORMS.set(`${stem}ed`, { base, actions, plain: false, participle: true });
    }
    FORMS.set(base, { base, actions, plain: true, participle: false });
  }
}

/** The verbs that matter to the check. "Skips" is not among their forms: it tells what something does, and asks for nothing. */
export const verbOf = (word: string): Verb | undefined => FORMS.get(word);
