// The demo that is running in the page, and the loop that asks it for frames. Each control listens
// here, and acts through here.
import { Engine, Refusal, Stopped } from "./engine";
import { attempt } from "./problems";
import type { Bytes, Call, Calls, Command, Description, Flag, Reply, Status } from "./protocol";
import type { Picture } from "./renderer";

/** Where a run starts: flags, which may be laid over the text of a scene. */
export interface Start {
  flags: Flag[];
  scene?: { text: Bytes; name: string };
  /** It goes on playing once it has reached the step at which the scene is paused. */
  playsOn?: boolean;
}

interface Events {
  /** A program has started, which may have other settings and keys than the last. */
  described: Description;
  status: Status;
  picture: Picture;
  printed: string;
  /** The user has done something that a reload should not lose. */
  changed: undefined;
  /** It crashed for this reason, or else the user stopped it. */
  stopped: string | undefined;
}

export class Session {
  private readonly events = new EventTarget();
  private engine?: Engine;
  private isOpen = false;
  private isAwake = false;
  private hasNews = false;
  private isResting = false;
  private lastFrame = 0;
  private whyStopped?: string;
  status?: Status;

  constructor() {
    // A hidden tab gets no frames. The time that it was away must not count when it comes back.
    document.addEventListener("visibilitychange", () => {
      this.lastFrame = performance.now();
      this.wake();
    });
  }

  on<E extends keyof Events>(name: E, listener: (value: Events[E]) => void): void {
    this.events.addEventListener(name, (event) => listener((event as CustomEvent).detail as never));
  }

  private tell<E extends keyof Events>(name: E, detail: Events[E]): void {
    this.events.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /** Replaces the program. It draws nothing until a scene is opened. */
  async load(program: Bytes): Promise<void> {
    this.engine?.stop();
    this.isOpen = false;
    this.engine = new Engine(program, {
      printed: (text) => this.tell("printed", text),
      crashed: (reason) => this.stop(reason),
    });
    try {
      this.tell("described", (await this.engine.call("describe")).data);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.stop(error.message);
      throw new Stopped();
    }
  }

  async open({ flags, scene, playsOn = false }: Start): Promise<void> {
    this.insistOnRunning();
    const words = flags.map(([name, value]) => (value ? `--${name}=${value}` : `--${name}`));
    const text = scene?.text ?? new Uint8Array();
    await this.ask("open", words.join("\n"), text, scene?.name ?? "", playsOn);
    this.isOpen = true;
    this.wake();
  }

  stop(reason?: string): void {
    this.engine?.stop();
    this.whyStopped = reason;
    this.tell("stopped", reason);
  }

  /** Someone who tries to use a demo that has stopped is told again, with the ways out. */
  private insistOnRunning(): void {
    if (!this.hasStopped) return;
    this.tell("stopped", this.whyStopped);
    throw new Stopped();
  }

  /** Takes no frames for a while, which leaves the processor to the compiler. */
  rest(isResting: boolean): void {
    this.isResting = isResting;
    this.wake();
  }

  get hasStopped(): boolean {
    return this.engine?.isRunning === false;
  }

  get isRunning(): boolean {
    return this.isOpen && this.engine?.isRunning === true;
  }

  get busySeconds(): number {
    return this.engine?.busySeconds ?? 0;
  }

  /** A call that changes nothing. */
  ask<C extends Call>(call: C, ...values: Parameters<Calls[C]>): Promise<Reply<C>> {
    return this.engine?.call(call, ...values) ?? Promise.reject(new Stopped());
  }

  /** A call that changes only the picture. */
  show<C extends Call>(call: C, ...values: Parameters<Calls[C]>): void {
    if (this.isOpen || call === "resize") attempt(this.ask(call, ...values));
    this.wake();
  }

  /** A call that changes the run. */
  async change<C extends Call>(call: C, ...values: Parameters<Calls[C]>): Promise<void> {
    this.insistOnRunning();
    if (!this.isOpen) return;
    await this.ask(call, ...values);
    this.wake();
    this.tell("changed", undefined);
  }

  /** The same, for a caller that need not wait. */
  act<C extends Call>(call: C, ...values: Parameters<Calls[C]>): void {
    attempt(this.change(call, ...values));
  }

  command(name: Command, which = 0): void {
    this.act("command", name, which);
  }

  async screenshot(): Promise<{ picture: Picture; reply: Reply }> {
    const engine = this.engine;
    if (!engine) throw new Stopped();
    const reply = await engine.call("screenshot");
    return { picture: engine.pictureOf(reply.data.picture, reply.blocks), reply };
  }

  private wake(): void {
    this.hasNews = true;
    if (this.isAwake) return;
    this.isAwake = true;
    this.lastFrame = performance.now();
    this.awaitFrame();
  }

  private awaitFrame(): void {
    requestAnimationFrame((now) => attempt(this.frame(now)));
  }

  /** Only one frame is asked for at a time, so a slow demo can never build up a queue. */
  private async frame(now: number): Promise<void> {
    const seconds = Math.max(0, now - this.lastFrame) / 1000;
    const engine = this.engine;
    this.lastFrame = Math.max(this.lastFrame, now);
    this.hasNews = false;
    let isMoving = false;
    try {
      if (!engine || !this.isRunning || this.isResting || document.hidden) return;
      const { data: status, blocks } = await engine.call("frame", seconds);
      this.status = status;
      if (status.picture) this.tell("picture", engine.pictureOf(status.picture, blocks));
      this.tell("status", status);
      isMoving = !status.paused || !!status.picture || (!!status.notice && !status.failed);
    } finally {
      // A paused demo sleeps, and uses no battery.
      this.isAwake = isMoving || this.hasNews;
      if (this.isAwake) this.awaitFrame();
    }
  }
}
