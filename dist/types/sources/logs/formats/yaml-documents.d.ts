import { type Document } from "yaml";
/**
 * Parses YAML one document at a time. The parser's tree takes up to a hundred times the size of its text, so the items
 * of a long list are folded as soon as they are whole: each becomes one scalar node that holds its plain value.
 */
export declare function documentsIn(text: string, requireMemory: (bytes: number) => void): Generator<Document.Parsed>;
