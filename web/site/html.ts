// HTML from templates, in which all that is put in is escaped unless it is HTML already.

export class Html {
  constructor(readonly text: string) {}
}

type Part = string | Html | undefined | Part[];

function textOf(part: Part): string {
  if (part instanceof Html) return part.text;
  if (Array.isArray(part)) return part.map(textOf).join("");
  return (part ?? "").replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function html(fixed: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(fixed.map((text, i) => text + textOf(parts[i])).join(""));
}
