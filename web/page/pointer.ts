// The mouse and fingers on the canvas. One pointer throws and drags, and two fingers zoom.
import { byId } from "./dom";
import { isEmbedded } from "./panels";
import type { Session } from "./session";

/** Two fingers never land together. The first waits this long to see whether it is half a pinch. */
const PINCH_WAIT_MS = 70;

type Place = [x: number, y: number];

class Pointers {
  private readonly down = new Map<number, Place>();
  private waiting?: { timer: number; place: Place };
  private isPressed = false;
  /** Between the two fingers, once there have been two. It ends when both are lifted. */
  private span?: number;

  constructor(
    private readonly session: Session,
    private readonly canvas: HTMLCanvasElement,
  ) {}

  press(event: PointerEvent): void {
    if (event.button !== 0) return;
    this.canvas.setPointerCapture(event.pointerId);
    const place = this.placeOf(event);
    this.down.set(event.pointerId, place);
    if (this.down.size > 1) {
      this.startPinch();
      return;
    }
    this.waiting = { place, timer: window.setTimeout(() => this.sendPress(), PINCH_WAIT_MS) };
    if (event.pointerType !== "touch") this.sendPress();
  }

  move(event: PointerEvent): void {
    const place = this.placeOf(event);
    if (this.down.has(event.pointerId)) this.down.set(event.pointerId, place);
    if (this.span !== undefined) this.pinch();
    else if (this.isPressed) this.session.act("pointer", "move", ...place);
    else if (event.pointerType !== "touch") this.session.show("pointer", "move", ...place);
  }

  release(event: PointerEvent): void {
    const last = this.down.get(event.pointerId);
    if (!last) return;
    this.sendPress();
    // A cancelled pointer has no place of its own.
    this.sendRelease(event.type === "pointerup" ? this.placeOf(event) : last);
    this.down.delete(event.pointerId);
    if (this.down.size === 0) this.span = undefined;
  }

  private placeOf(event: PointerEvent): Place {
    const box = this.canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * this.canvas.width) / box.width,
      ((event.clientY - box.top) * this.canvas.height) / box.height,
    ];
  }

  private stopWaiting(): void {
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }

  private sendPress(): void {
    if (!this.waiting) return;
    this.session.act("pointer", "down", ...this.waiting.place);
    this.isPressed = true;
    this.stopWaiting();
    const [now] = this.down.values(); // the finger may have moved while it waited
    if (now) this.session.act("pointer", "move", ...now);
  }

  private sendRelease(place: Place): void {
    if (this.isPressed) this.session.act("pointer", "up", ...place);
    this.isPressed = false;
  }

  private measureSpan(): number | undefined {
    const [a, b] = this.down.values();
    return a && b && Math.max(1, Math.hypot(a[0] - b[0], a[1] - b[1]));
  }

  private startPinch(): void {
    const [first] = this.down.values();
    this.stopWaiting();
    if (first) this.sendRelease(first);
    this.span = this.measureSpan();
  }

  private pinch(): void {
    const span = this.measureSpan();
    if (!span || !this.span) return;
    this.session.act("zoom", span / this.span);
    this.span = span;
  }
}

export function setUpPointer(session: Session): void {
  const canvas = byId<HTMLCanvasElement>("canvas");
  const pointers = new Pointers(session, canvas);
  canvas.onpointerdown = (event) => pointers.press(event);
  canvas.onpointermove = (event) => pointers.move(event);
  canvas.onpointerup = canvas.onpointercancel = (event) => pointers.release(event);
  // A finger cannot hover, so a plot goes on showing the values at its last tap.
  canvas.onpointerleave = ({ pointerType }) => {
    if (pointerType !== "touch") session.show("pointer", "leave", 0, 0);
  };
  // A finger that rests would open a menu.
  canvas.oncontextmenu = () => !matchMedia("(pointer: coarse)").matches;

  // In someone else's page, the wheel must scroll that page until the demo has been clicked.
  const onWheel = (event: WheelEvent): void => {
    if (isEmbedded && document.activeElement !== canvas && !event.ctrlKey) return;
    event.preventDefault();
    // A notch is about 100. A pinch on a touchpad comes as small turns with Ctrl held.
    const turn = event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : 33 * event.deltaY;
    const notches = Math.max(-2, Math.min(2, turn / (event.ctrlKey ? 20 : 100)));
    session.act("zoom", 2 ** (-notches / 4));
  };
  canvas.addEventListener("wheel", onWheel, { passive: false });
}
