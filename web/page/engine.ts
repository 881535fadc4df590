// The page's end of a program that runs in a worker.
import type { Bytes, Call, Calls, FromWorker, PictureHeader, Reply, ToWorker } from "./protocol";
import type { Picture } from "./renderer";

/** The text of engine-worker.ts. A page that is opened from the disk cannot load it as a file. */
declare const ENGINE_WORKER: string;

/** The program said no, and why. It is still running. */
export class Refusal extends Error {}

/** The program has crashed or was stopped, so a call to it has no answer. */
export class Stopped extends Error {}

export interface EngineListener {
  printed(text: string): void;
  crashed(reason: string): void;
}

interface Waiting {
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

let workerAddress: string | undefined;

export class Engine {
  private readonly worker: Worker;
  private readonly waiting: Waiting[] = [];
  private lastHeard = 0;
  private atlas: Bytes = new Uint8Array();
  isRunning = true;

  constructor(
    program: Bytes,
    private readonly listener: EngineListener,
  ) {
    workerAddress ??= URL.createObjectURL(new Blob([ENGINE_WORKER], { type: "text/javascript" }));
    this.worker = new Worker(workerAddress);
    this.worker.onmessage = (event: MessageEvent<FromWorker>) => this.receive(event.data);
    this.worker.onerror = () => this.crash("the browser would not start a worker");
    this.send({ program }).catch(() => undefined); // a failure reaches the listener as a crash
  }

  async call<C extends Call>(call: C, ...values: Parameters<Calls[C]>): Promise<Reply<C>> {
    const reply = await this.send({ call, values });
    if ("error" in reply.data) throw new Refusal(String(reply.data.error));
    return reply;
  }

  /** The font's atlas comes only when it has changed, so the last one is kept. */
  pictureOf(header: PictureHeader, blocks: Bytes[]): Picture {
    const none = new Uint8Array();
    const [shapes = none, vertices = none, discs = none, light = none, atlas = none] = blocks;
    if (atlas.length > 0) this.atlas = atlas;
    return { ...header, shapes, vertices, discs, light, atlas: this.atlas };
  }

  /** For how long a call has had no answer. */
  get busySeconds(): number {
    return this.waiting.length > 0 ? (performance.now() - this.lastHeard) / 1000 : 0;
  }

  stop(): void {
    this.isRunning = false;
    this.worker.terminate();
    for (const call of this.waiting.splice(0)) call.reject(new Stopped());
  }

  private send(message: ToWorker): Promise<Reply> {
    if (!this.isRunning) return Promise.reject(new Stopped());
    if (this.waiting.length === 0) this.lastHeard = performance.now();
    this.worker.postMessage(message);
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }

  private receive(message: FromWorker): void {
    if (!this.isRunning) return;
    this.lastHeard = performance.now();
    if (message.printed) this.listener.printed(message.printed);
    if ("crash" in message) this.crash(message.crash);
    else this.waiting.shift()?.resolve(message.reply);
  }

  private crash(reason: string): void {
    this.stop();
    this.listener.crashed(reason);
  }
}
