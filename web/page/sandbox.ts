// Runs one WebAssembly program. Such a program can touch only its own memory and the functions that
// it is given. It is given a clock, a way to print, and a text decoder, and that is all.
import type { Argument, Bytes, Call, Calls, Reply } from "./protocol";

/** WASI's error numbers. */
const SUCCESS = 0;
const BAD_DESCRIPTOR = 8;

/** In the order of Encoding, in platform/platform.h. */
const ENCODINGS = ["windows-1252", "utf-16le", "utf-16be"];

/** A loop round printf must not drown the page. */
const MOST_PRINTED = 20_000;

type Exported = (...values: number[]) => number | undefined;

export class Sandbox {
  private exports: WebAssembly.Exports = {};
  private printed = "";
  private readonly printer = new TextDecoder();

  async load(program: Bytes): Promise<void> {
    const module = await WebAssembly.compile(program);
    const given: Record<string, unknown> = this.givenFunctions();
    const imports: WebAssembly.Imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      // Anything else that the C library asks for, such as a file, is refused.
      const answer = Object.hasOwn(given, name) ? given[name] : () => BAD_DESCRIPTOR;
      Object.assign(imports, { [group]: { ...imports[group], [name]: answer } });
    }
    this.exports = (await WebAssembly.instantiate(module, imports)).exports;
    this.exported("_initialize")();
  }

  call<C extends Call>(name: C, ...values: Parameters<Calls[C]>): Reply<C> {
    const address = this.exported(name)(...this.pass(values));
    const [json, ...blocks] = address ? this.readBlocks(address) : [];
    const data: unknown = json ? JSON.parse(new TextDecoder().decode(json)) : {};
    return { data: data as Reply<C>["data"], blocks };
  }

  /** What the program has printed since this was last asked. */
  takePrinted(): string {
    const text = this.printed;
    this.printed = "";
    return text;
  }

  private exported(name: string): Exported {
    return this.exports[name] as Exported;
  }

  /** Memory is replaced when it grows, so a view of it must never be kept. */
  private get memory(): ArrayBuffer {
    return (this.exports["memory"] as WebAssembly.Memory).buffer;
  }

  private bytesAt(address: number, size: number): Bytes {
    return new Uint8Array(this.memory, address, size);
  }

  /** A string becomes a pointer to its text. Bytes become a pointer and a size. */
  private pass(values: Argument[]): number[] {
    const encoder = new TextEncoder();
    const encoded = values.map((v) => (typeof v === "string" ? encoder.encode(v) : v));
    const room = encoded.reduce<number>(
      (sum, v) => sum + (typeof v === "object" ? v.length + 1 : 0),
      0,
    );
    let next = this.exported("arguments")(room) ?? 0;
    return encoded.flatMap((value, i) => {
      if (typeof value !== "object") return [Number(value)];
      const address = next;
      this.bytesAt(address, value.length).set(value);
      next += value.length + 1;
      return typeof values[i] === "string" ? [address] : [address, value.length];
    });
  }

  /** A list of pointers, each with a size, as both a Reply and WASI have. */
  private readList(address: number, count: number): Bytes[] {
    const view = new DataView(this.memory, address);
    return Array.from({ length: count }, (_, i) =>
      this.bytesAt(view.getUint32(8 * i, true), view.getUint32(8 * i + 4, true)),
    );
  }

  private readBlocks(address: number): Bytes[] {
    const count = new DataView(this.memory).getUint32(address, true);
    return this.readList(address + 4, count).map((block) => block.slice());
  }

  private store(address: number, value: number): number {
    new DataView(this.memory).setUint32(address, value, true);
    return SUCCESS;
  }

  private print(pieces: Bytes[]): number {
    for (const piece of pieces)
      if (this.printed.length < MOST_PRINTED)
        this.printed += this.printer.decode(piece.subarray(0, MOST_PRINTED), { stream: true });
    return pieces.reduce((size, piece) => size + piece.length, 0);
  }

  private givenFunctions(): Record<string, (...values: never[]) => number> {
    return {
      fd_write: (_: number, list: number, count: number, written: number) =>
        this.store(written, this.print(this.readList(list, count))),
      clock_time_get: (_: number, _precision: bigint, out: number) => {
        const nanoseconds = 1e6 * (performance.timeOrigin + performance.now());
        new DataView(this.memory).setBigUint64(out, BigInt(Math.round(nanoseconds)), true);
        return SUCCESS;
      },
      // There are no environment variables, so getenv finds nothing.
      environ_sizes_get: (count: number, size: number) => {
        this.store(count, 0);
        return this.store(size, 0);
      },
      proc_exit: (status: number) => {
        throw new Error(`it called exit(${status})`);
      },
      decode: (encoding: number, from: number, size: number, out: number) => {
        const decoder = new TextDecoder(ENCODINGS[encoding], { ignoreBOM: true });
        const text = decoder.decode(this.bytesAt(from, size)).replaceAll("\ufffd", "?");
        const bytes = new TextEncoder().encode(text);
        this.bytesAt(out, bytes.length).set(bytes);
        return bytes.length;
      },
    };
  }
}
