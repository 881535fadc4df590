// Serves build/web/ to this computer alone, and opens it in a browser.
import { spawn } from "node:child_process";
import { context } from "esbuild";
import { SITE } from "./folders";

const server = await context({});
const { port } = await server.serve({ servedir: SITE, host: "127.0.0.1" });
const address = `http://localhost:${port}/`;
console.log(`The site is at ${address}. Ctrl-C stops it.`);
// With no desktop there is nothing to open it with, and the address above is enough.
spawn("xdg-open", [address], { stdio: "ignore", detached: true }).on("error", () => undefined);
