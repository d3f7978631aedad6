import type { Environment } from "../settings/environment.js";
import { rootCauseOf, withFetch } from "./network.js";

export interface Download {
  url: string;
  token?: string;
  /** Ends the download, however well it is going. */
  deadline: AbortSignal;
  /** How long the server may send nothing. */
  patienceMs: number;
  mostBytes: number;
  onStart(): void;
}

export type Downloaded =
  | { kind: "done"; content: Buffer }
  | { kind: "silent" | "too-slow" | "too-large" }
  | { kind: "refused"; status: number }
  | { kind: "failed"; reason: string };

export function download(request: Download, env: Environment): Promise<Downloaded> {
  const { url, token, deadline, patienceMs, mostBytes } = request;
  return withFetch(env, async (fetch): Promise<Downloaded> => {
    const controller = new AbortController();
    const stop = () => controller.abort();
    const silence = setTimeout(stop, patienceMs);
    deadline.addEventListener("abort", stop);
    try {
      deadline.throwIfAborted();
      const headers: Record<string, string> = token ? { authorization: `Bearer ${token}` } : {};
      const response = await fetch(url, { signal: controller.signal, headers });
      if (!response.ok || !response.body) return { kind: "refused", status: response.status };
      request.onStart();
      const chunks: Uint8Array[] = [];
      let bytes = 0;
      for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
        bytes += chunk.length;
        if (bytes > mostBytes) return { kind: "too-large" };
        chunks.push(chunk);
        silence.refresh();
      }
      return { kind: "done", content: Buffer.concat(chunks) };
    } catch (error) {
      if (deadline.aborted) return { kind: "too-slow" };
      return controller.signal.aborted ? { kind: "silent" } : { kind: "failed", reason: rootCauseOf(error) };
    } finally {
      clearTimeout(silence);
      deadline.removeEventListener("abort", stop);
    }
  });
}
