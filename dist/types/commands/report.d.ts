import { type Status } from "../effects/status.js";
import { type Options } from "../workspace/options.js";
export interface ReportResult extends Status {
    file: string;
}
/** Writes the report, as one HTML file, to `out`. */
export declare function report(options: Options & {
    out: string;
}): Promise<ReportResult>;
