export interface CommentCommand {
    name: "approve" | "reject" | "modify" | "rollback";
    /** The reason, the note or the new text. */
    argument: string;
    never: boolean;
}
/** The first command that opens a line of a comment. One that is quoted, fenced or hidden is only being talked about. */
export declare function parseCommand(body: string): CommentCommand | undefined;
