// The canvas: its size, its picture, and the notices that lie over it.
import { byId, setText } from "./dom";
import { sentence } from "./problems";
import type { Status } from "./protocol";
import { Renderer } from "./renderer";
import type { Session } from "./session";

function noticeOf(status: Status): string {
  if (status.goal >= 0) return `Replaying: ${Math.floor((10 * status.step) / status.goal) * 10}%`;
  return status.failed ? sentence(status.notice) : status.notice;
}

export function setUpStage(session: Session): void {
  const canvas = byId<HTMLCanvasElement>("canvas");
  const renderer = new Renderer(canvas);
  const small = matchMedia("(max-width: 700px), (max-height: 480px)"); // as in player.css
  const darkMode = matchMedia("(prefers-color-scheme: dark)");

  // The picture has one pixel for each of the screen's own, so that it is sharp.
  const resize = (): void => {
    const { width, height } = canvas.getBoundingClientRect();
    const pixels = (length: number): number => Math.round(length * devicePixelRatio);
    const size = [pixels(width), pixels(height)] as const;
    session.show("resize", ...size, devicePixelRatio, small.matches, darkMode.matches);
  };
  // Moving the window to another screen changes the density, but not the size.
  const watchDensity = (): void => {
    const present = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    present.addEventListener("change", watchDensity, { once: true });
    resize();
  };
  new ResizeObserver(resize).observe(canvas);
  darkMode.addEventListener("change", resize);
  watchDensity();

  session.on("described", ({ about, mouse }) => {
    resize();
    canvas.setAttribute("aria-label", `${about} ${mouse}`.trim() || "The demo");
    const isTouch = matchMedia("(pointer: coarse)").matches;
    setText(byId("hint"), isTouch ? inTouchWords(mouse) : mouse);
  });
  addEventListener("pointerup", () => byId("hint").classList.add("seen"), { once: true });
  session.on("picture", (picture) => renderer.draw(picture));
  session.on("status", (status) => setText(byId("notice"), noticeOf(status)));
  session.on("stopped", () => setText(byId("notice"), ""));
}

function inTouchWords(hint: string): string {
  return hint
    .replace(/\bClick\b/g, "Tap")
    .replace(/\bclick/g, "tap")
    .replace(/\bthe button( or Space)?/g, "a finger down");
}
