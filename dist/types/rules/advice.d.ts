/** "Be more careful": nothing that an agent could do differently. */
export declare function saysNothing(rule: string): boolean;
