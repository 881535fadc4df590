// A slider that follows the run, and that a scrolling finger leaves alone.
import { attempt } from "./problems";

/** A finger that goes this many pixels sideways means to slide, and not to scroll. */
const SLIDE_START = 6;

export class Slider {
  private touch?: { kind: "undecided" | "scrolling"; x: number };
  private shown = 0;
  private next?: number;
  private isSending = false;

  constructor(
    private readonly input: HTMLInputElement,
    private readonly send: (value: number) => Promise<void>,
  ) {
    input.oninput = () => this.onInput();
    // A browser moves the knob as soon as a finger lands, before it knows what the finger is for.
    input.onpointerdown = ({ pointerType, clientX }) => {
      this.touch = pointerType === "touch" ? { kind: "undecided", x: clientX } : undefined;
    };
    input.onpointermove = ({ clientX }) => {
      if (this.touch && Math.abs(clientX - this.touch.x) > SLIDE_START) this.acceptTouch();
    };
    input.onpointerup = () => this.acceptTouch();
    input.onpointercancel = () => {
      this.touch = { kind: "scrolling", x: 0 };
      this.onInput();
    };
    input.addEventListener("keydown", () => (this.touch = undefined));
  }

  /** It stays where it is while the user holds it. */
  show(value: number, spoken: string): void {
    this.shown = value;
    if (!this.input.matches(":active")) this.input.valueAsNumber = value;
    this.input.setAttribute("aria-valuetext", spoken);
  }

  private acceptTouch(): void {
    if (this.touch?.kind !== "undecided") return;
    this.touch = undefined;
    if (this.input.valueAsNumber !== this.shown) this.onInput();
  }

  private onInput(): void {
    if (this.touch?.kind === "scrolling") this.input.valueAsNumber = this.shown;
    if (this.touch) return;
    this.next = this.input.valueAsNumber;
    if (!this.isSending) attempt(this.sendLatest());
  }

  /** Values can come faster than a crowd can restart, so all but the last are dropped. */
  private async sendLatest(): Promise<void> {
    this.isSending = true;
    try {
      for (let value = this.next; value !== undefined; value = this.next) {
        this.next = undefined;
        await this.send(value);
      }
    } finally {
      this.isSending = false;
    }
  }
}
