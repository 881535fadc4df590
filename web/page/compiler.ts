// The page's end of the C compiler, which is fetched when it is first needed.
import { Stopped } from "./engine";
import type { Bytes } from "./protocol";

export interface ToCompiler {
  /** Whose lessons go into the program. */
  demo: string;
  source: string;
}

/** There is no program if the source has errors. */
export interface Build {
  messages: string;
  program?: Bytes;
}

export type FromCompiler = Build | { percent: number } | { failure: string };

export interface Mark {
  path: string;
  line: number;
  column: number;
  severity: "error" | "warning";
  message: string;
}

/** From lines such as "bounce.c:12:5: error: expected ';'". */
export function marksOf(messages: string): Mark[] {
  const found = messages.matchAll(/^(.+?):(\d+):(\d+): (?:fatal )?(error|warning): (.*)$/gm);
  return [...found].map(([, path = "", line, column, severity, message = ""]) => ({
    path,
    line: Number(line),
    column: Number(column),
    severity: severity as Mark["severity"],
    message,
  }));
}

export class Compiler {
  private worker?: Worker;
  private abandon?: (error: Error) => void;

  constructor(private readonly onProgress: (percent: number) => void) {}

  get isBusy(): boolean {
    return this.abandon !== undefined;
  }

  async build(source: string): Promise<Build> {
    if (location.protocol === "file:")
      throw new Error(
        "A page that is opened from the disk may not fetch the compiler. " +
          "Put the folder on a web server, or serve it with ./run web.",
      );
    if (!this.worker) this.onProgress(0);
    const worker = (this.worker ??= new Worker(`compiler/worker.js${VERSION_QUERY}`));
    try {
      return await new Promise<Build>((resolve, reject) => {
        this.abandon = reject;
        worker.onerror = () => this.fail("it could not be fetched");
        worker.onmessage = ({ data }: MessageEvent<FromCompiler>) => {
          if ("percent" in data) this.onProgress(data.percent);
          else if ("failure" in data) this.fail(data.failure);
          else resolve(data);
        };
        worker.postMessage({ demo: kinemaDemo.name, source } satisfies ToCompiler);
      });
    } finally {
      this.abandon = undefined;
    }
  }

  /** The next build starts a new worker. */
  stop(error: Error = new Stopped()): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon?.(error);
  }

  private fail(reason: string): void {
    this.stop(
      new Error(`The compiler did not run (${reason}). Check the connection, and try again.`),
    );
  }
}
