/** Stands for a home folder. It differs from a `~` that was typed, and has no letter or digit, which ids are made of. */
export declare const HOME_MARK = "\u2039~\u203A";
/** Takes out each home folder. In doubt a path is one, since a leaked name costs more than a lost route. */
export declare function removeHomePaths(text: string): string;
