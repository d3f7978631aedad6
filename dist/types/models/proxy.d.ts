import { type Environment } from "../settings/environment.js";
/**
 * The proxy that the environment names for an address, by the rules of GitHub's own client. undici's reader of these
 * variables would send a model on localhost through the proxy, and match no subdomain.
 */
export declare function proxyFor(target: URL, env: Environment): URL | undefined;
