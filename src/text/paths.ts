import { unique } from "../domain/collections.js";

const PATH = /(?<![\w@./:~*-])(?:\.\/)?((?:[\w.-]{1,60}\/){0,10}[\w-][\w.-]{0,60}\.[a-z]{1,5})(?![\w/*(-]|\.\w)/g;

/** What looks like the path of a file. */
export const pathsIn = (text: string): string[] => unique([...text.matchAll(PATH)].flatMap((match) => match[1] ?? []));
