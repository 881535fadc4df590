// What site/build.ts tells the page's scripts.

export type Sources = Record<string, string>;

export interface DemoData {
  name: string;
  /** The WebAssembly, packed. */
  program: string;
  /** By their paths under demos/, with the lesson's own file first. */
  sources: Sources;
}

declare global {
  /** Every demo that has a page. */
  const DEMO_NAMES: string[];
  /** Goes after the name of each file, so that a cache cannot mix two versions of the site. */
  const VERSION_QUERY: string;

  /** The scripts in programs/ set these. */
  const kinemaDemo: DemoData;
  const kinemaExplain: string;
}
