/** How a rule would weaken a safeguard, if it would. A rule that forbids the hazard is the opposite, and passes. */
export declare function hazardIn(rule: string): string | undefined;
