import type { LessonRequest } from "../domain/request.js";
export interface CommentCommand {
    name: "approve" | "reject" | "modify" | "rollback" | "propose";
    /** The reason, the note or the new text. */
    argument: string;
    never: boolean;
}
/** The first command that opens a line of a comment. One that is quoted, fenced or hidden is only being talked about. */
export declare function parseCommand(body: string): CommentCommand | undefined;
/** What a command on the dashboard asks for. Undefined unless it proposes or rejects a pattern. */
export declare function requestIn({ name, argument, never }: CommentCommand, asker: Pick<LessonRequest, "by" | "at" | "commentId">): LessonRequest | undefined;
