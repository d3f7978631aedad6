import { type WrittenRule } from "../playbooks/rules.js";
import type { Loaded, Session } from "./session.js";
/** What the playbooks say now. A partial clone may be unable to fetch a playbook. The logs are still worth asking. */
export declare function rulesInPlaybooks({ worktree, logger }: Session, loaded: Loaded): Promise<WrittenRule[]>;
