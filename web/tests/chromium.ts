import { execFileSync } from "node:child_process";

/** The system's own Chromium, with WebGL in software, since there may be no graphics card. */
export const LAUNCH = {
  executablePath:
    process.env["KINEMA_CHROMIUM"] ??
    execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
};
