import { type Merged } from "../../amendments/merged.js";
import type { Work } from "../../amendments/work.js";
import type { Amendment } from "../../domain/amendment.js";
import type { Remote } from "./remote.js";
/** What an amendment's PR merged. Where GitHub no longer has its commits, today's playbooks must tell. */
export declare function readMerge(remote: Remote, number: number, amendment: Amendment, work: Work): Promise<Merged>;
