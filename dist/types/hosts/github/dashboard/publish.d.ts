import type { Plan } from "../../../amendments/plan.js";
import { type Outlook } from "../../../render/dashboard.js";
import type { Remote } from "../remote.js";
import type { DashboardNews } from "./read.js";
/** Makes the dashboard agree with the saved plan, and answers its commands. True if it was opened. */
export declare function publishDashboard(remote: Remote, news: DashboardNews, plan: Plan, outlook: Outlook | undefined): Promise<boolean>;
