/**
 * What a heading or a label is about, if it can be shown to do no more than name a topic; else undefined. We cannot
 * know every way to say "never" or "only on staging", so each of its words must be accounted for. `names` are those of
 * the place where the rule stands.
 */
export declare function topicOf(label: string, rule: string, names?: string): string[] | undefined;
