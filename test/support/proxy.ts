import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request, type Server } from "node:http";
import { type AddressInfo, connect, type Socket } from "node:net";
import { join } from "node:path";
import { TLSSocket } from "node:tls";
import { onTestFinished } from "vitest";
import { tempDir } from "./temp.js";

/** Listens on loopback for as long as the current test lasts, and gives the address. */
export async function listen(server: Server): Promise<string> {
  const sockets: Socket[] = [];
  server.on("connection", (socket) => sockets.push(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** The address of a server on loopback, under a name that only the proxy knows. */
export const behindProxy = (url: string, scheme = "https") =>
  url.replace(/^http:\/\/[^/:]+:(\d+)/, `${scheme}://port-$1.inside.test`);

const portOf = (host: string) => Number(/port-(\d+)\./.exec(host)![1]);

function certificate() {
  const [key, cert] = ["key.pem", "cert.pem"].map((name) => join(tempDir(), name));
  const options = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 -subj /CN=inside.test";
  const names = ["-addext", "subjectAltName=DNS:*.inside.test"];
  execFileSync("openssl", [...options.split(" "), ...names, "-keyout", key, "-out", cert], { stdio: "ignore" });
  return { file: cert, key: readFileSync(key), cert: readFileSync(cert) };
}

/** A proxy that wants a password. It ends TLS itself, so the servers behind it speak plain HTTP. */
export async function startProxy() {
  const { file, key, cert } = certificate();
  const isKnown = (headers) => headers["proxy-authorization"] === `Basic ${btoa("ann:p@ss")}`;
  const server = createServer((incoming, response) => {
    const { method, headers } = incoming;
    if (!isKnown(headers)) return void response.writeHead(407).end();
    const { host, pathname } = new URL(incoming.url!);
    const onward = request({ host: "127.0.0.1", port: portOf(host), path: pathname, method, headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    incoming.pipe(onward);
  });
  server.on("connect", ({ url, headers }, socket: Socket) => {
    if (!isKnown(headers)) return void socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    const [outer, inner] = [new TLSSocket(socket, { isServer: true, key, cert }), connect(portOf(url!), "127.0.0.1")];
    outer.on("error", () => inner.destroy()).pipe(inner);
    inner.on("error", () => outer.destroy()).pipe(outer);
  });
  const url = (await listen(server)).replace("//", "//ann:p%40ss@");
  return { HTTPS_PROXY: url, HTTP_PROXY: url, NODE_EXTRA_CA_CERTS: file };
}
