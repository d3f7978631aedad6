import type { Escalation } from "../coaching/feedback/alerts.js";
export declare const ESCALATION_LABEL = "escalation";
/** One issue for a feature, however often it fails again. */
export declare const escalationMarker: ({ feature }: Escalation) => string;
export declare const escalationTitle: ({ feature, stage }: Escalation) => string;
export declare function escalationReport({ feature, stage, category, record, attempts }: Escalation): string;
