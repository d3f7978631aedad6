import type { DashboardRecord } from "../../../domain/amendment.js";
import { type Thread } from "../../../github/threads.js";
import type { Remote } from "../remote.js";
/**
 * The dashboard, and after it any copies from two runs at once. The label mostly brings all in one request. Where it
 * was taken off, the state has the number; and if the run that opened it died first, it is among the newest issues.
 */
export declare function findDashboards(remote: Remote, record: DashboardRecord | undefined): Promise<Thread[]>;
