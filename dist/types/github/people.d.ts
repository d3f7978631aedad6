import type { GitHub } from "./client.js";
export interface Actor {
    login: string;
    isBot: boolean;
}
export declare function actorOf(user: {
    login: string;
    type?: string;
} | null | undefined): Actor;
/** Asks once for each person. Any error but 404 is thrown, which leaves their command for the next run. */
export declare function writeAccess({ api, repo }: GitHub): (actor: Actor) => Promise<boolean>;
/** The account behind the token, if GitHub tells. REST does not tell an app. */
export declare function ownLogin({ api }: GitHub): Promise<string | undefined>;
