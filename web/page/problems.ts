// The bar that says, in a sentence, why something did not work.
import { button, byId, make } from "./dom";
import { Stopped } from "./engine";

export type Remedies = Record<string, () => void>;

/** A message from the C is written to follow "bounce: ", and so needs a capital and a full stop. */
export function sentence(text: string): string {
  const start = /^[a-z]+ /.test(text) ? text.charAt(0).toUpperCase() + text.slice(1) : text;
  return /[.?!]$/.test(start) ? start : `${start}.`;
}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function clearProblem(): void {
  byId("problem").replaceChildren();
}

export function showProblem(text: string, remedies: Remedies = { Close: clearProblem }): void {
  const buttons = Object.entries(remedies).map(([label, act]) =>
    button(label, () => {
      clearProblem();
      document.getElementById("canvas")?.focus(); // the button that had the focus has gone
      act();
    }),
  );
  byId("problem").replaceChildren(make("p", {}, sentence(text)), ...buttons);
}

/** Lets some work go on by itself, and tells of its failure. A crash has been told already. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    if (!(error instanceof Stopped)) showProblem(reasonOf(error));
  });
}

export function checkBrowser(): void {
  // The smallest program that has a type for SIMD in it.
  const simd = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123]);
  if (!("WebAssembly" in window && WebAssembly.validate(simd) && "CompressionStream" in window))
    throw new Error(
      "This browser is too old, or has WebAssembly switched off. " +
        "kinema needs Chrome 105, Firefox 121, Safari 16.4 or later.",
    );
}
