/** How a rule would weaken a safeguard, if it would. A rule that forbids the hazard, or only mentions it, passes. */
export declare function hazardIn(rule: string): string | undefined;
