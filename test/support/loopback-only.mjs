// Loaded into every test process and every run of the product, so that no test depends on a live service.
import { Socket } from "node:net";

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  // net.connect() passes its arguments on as one array.
  const [first, second] = args.flat();
  const host = typeof first === "object" ? first.host : second;
  if (typeof host === "string" && !LOOPBACK.test(host)) throw new Error(`Tests may only reach loopback, not ${host}.`);
  return connect.apply(this, args);
};
