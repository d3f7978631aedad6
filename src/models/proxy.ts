import { type Environment, given } from "../settings/environment.js";

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|\[::1\])$/;

/**
 * The proxy that the environment names for an address, by the rules of GitHub's own client. undici's reader of these
 * variables would send a model on localhost through the proxy, and match no subdomain.
 */
export function proxyFor(target: URL, env: Environment): URL | undefined {
  const variable = (name: string) => given(env[name.toLowerCase()]) ?? given(env[name]);
  const name = target.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const value = variable(name);
  if (value === undefined || LOOPBACK.test(target.hostname) || isListed(target, variable("NO_PROXY") ?? ""))
    return undefined;
  const proxy = value.includes("://") ? value : `http://${value}`;
  // The value is not quoted, since it may hold a password.
  if (!/^https?:/i.test(proxy) || !URL.canParse(proxy))
    throw new Error(`${name} names no HTTP proxy. Give one like http://proxy.example.com:3128`);
  return new URL(proxy);
}

function isListed({ hostname, port, protocol }: URL, list: string): boolean {
  const names = [hostname, `${hostname}:${port || (protocol === "https:" ? "443" : "80")}`];
  return (list.toLowerCase().match(/[^\s,]+/g) ?? []).some((entry) => {
    const domain = entry.replace(/^\*?\./, "");
    return entry === "*" || names.some((name) => name === domain || name.endsWith(`.${domain}`));
  });
}
