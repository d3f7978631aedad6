/** Who alone reads a file. With neither field, everyone does. */
export interface Audience {
    /** Only the roles whose playbook it is. */
    ownRoles?: boolean;
    /** Only those who work in this folder. */
    folder?: string;
}
interface Links {
    files: ReadonlyMap<string, unknown>;
    aliases: ReadonlyMap<string, string | undefined>;
    imports: ReadonlyMap<string, readonly string[]>;
}
/** These files, and all that they import or point to. */
export declare function reachedFrom({ aliases, imports }: Links, starts: Iterable<string>): Set<string>;
/** The files that not everyone reads. `configured` are the roles' playbooks in the settings. */
export declare function audiencesOf(links: Links, configured: readonly string[], rulesFile?: string): Map<string, Audience>;
export {};
