// What the page and the C say to each other. web/engine/engine.h has the other side.

export type Bytes = Uint8Array<ArrayBuffer>;

export interface Setting {
  slot: number;
  name: string;
  unit: string;
  help: string;
  /** "walls|track", or empty for a number. */
  choices: string;
  /** False for those that every demo has, such as dt. */
  own: boolean;
}

export interface Key {
  label: string;
  does: string;
  /** Its name, such as "up", if it is one of the demo's own. */
  own: string;
}

export interface Choice {
  number: number;
  label: string;
}

export interface Description {
  name: string;
  about: string;
  mouse: string;
  speed: number;
  settings: Setting[];
  keys: Key[];
  overlays: Choice[];
  columns: Choice[];
  lessons: { name: string; title: string }[];
}

export interface PictureHeader {
  width: number;
  height: number;
  background: number;
  lightIsInk: boolean;
  lightLeft: number;
  lightWidth: number;
  lightHeight: number;
  lightZoom: number;
}

export interface SettingState {
  text: string;
  /** Along its slider, from 0 to 1. */
  place: number;
  swept: boolean;
  changedMidway: boolean;
}

export interface Status {
  picture?: PictureHeader;
  paused: boolean;
  step: number;
  first: number;
  end: number;
  /** The step that a scene is hurrying to, or -1. */
  goal: number;
  time: string;
  settings: SettingState[];
  /** As its flag has it: "angle=20:70:6", or "none". */
  sweep: string;
  shown: number[];
  plotted: number[];
  against: number;
  theme: number;
  zoom: number;
  readouts: [name: string, value: string][];
  /** A place in the description's lessons, or -1. */
  lesson: number;
  title: string;
  note: string;
  caption: string;
  notice: string;
  failed: boolean;
}

export type Flag = [name: string, value: string];

export type Command =
  | "pause"
  | "back"
  | "forward"
  | "slower"
  | "faster"
  | "restart"
  | "overlay"
  | "plot"
  | "against"
  | "theme"
  | "larger"
  | "smaller";

/** Each function that the C exports, with the JSON of its reply. */
export interface Calls {
  describe(): Description;
  open(flags: string, scene: Bytes, name: string, playsOn: boolean): object;
  resize(
    width: number,
    height: number,
    density: number,
    isSmall: boolean,
    prefersDark: boolean,
  ): object;
  frame(seconds: number): Status;
  pointer(kind: "down" | "move" | "up" | "leave", x: number, y: number): object;
  key(kind: "down" | "repeat" | "up", key: number): object;
  letGo(): object;
  hold(): object;
  command(name: Command, which: number): object;
  seek(step: number): object;
  zoom(factor: number): object;
  set(slot: number, text: string): object;
  slide(slot: number, place: number): object;
  nudge(slot: number, way: number): object;
  address(): { flags: Flag[] };
  recording(paused: boolean): { isPlaying: boolean };
  screenshot(): { picture: PictureHeader };
  table(): { every: number };
  advance(steps: number): { kinetic: number };
  explain(table: Bytes, name: string): { picture: PictureHeader };
}

export type Call = keyof Calls;
export type Argument = number | boolean | string | Bytes;

export interface Reply<C extends Call = Call> {
  data: ReturnType<Calls[C]>;
  blocks: Bytes[];
}

/** The file that came with a reply, which is its last block. */
export function fileOf(reply: Reply): Bytes {
  return reply.blocks.at(-1) ?? new Uint8Array();
}

export type ToWorker = { program: Bytes } | { call: Call; values: Argument[] };

export type FromWorker = { printed: string } & ({ reply: Reply } | { crash: string });
