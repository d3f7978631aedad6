/**
 * The only form in which text enters a playbook, whoever wrote it: one line, with no secret, hidden text, live HTML
 * or import, and no opening mark that would make it a heading, a quote or a list of its own.
 */
export declare function ruleText(text: string): string;
