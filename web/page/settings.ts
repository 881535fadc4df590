// One control for each line of the demo's table of settings.
import { button, byId, make, setText } from "./dom";
import { Refusal } from "./engine";
import { isForDemo } from "./keyboard";
import { attempt, sentence } from "./problems";
import type { Setting, SettingState } from "./protocol";
import type { Session } from "./session";
import { Slider } from "./slider";

const ARROW_WAYS = new Map(
  Object.entries({ ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 }),
);

interface Control {
  /** The first gets the label. */
  inputs: HTMLElement[];
  show(state: SettingState): void;
}

type Send = (text: string) => void;

function switchControl(send: Send): Control {
  const box = make("input", { type: "checkbox", onchange: () => send(box.checked ? "on" : "off") });
  return { inputs: [box], show: ({ text }) => (box.checked = text === "on") };
}

function choiceControl(choices: string[], send: Send): Control {
  const options = choices.map((choice) => make("option", {}, choice));
  const list = make("select", { onchange: () => send(list.value) }, ...options);
  return { inputs: [list], show: ({ text }) => (list.value = text) };
}

/** The field is text and not a number, since the C also reads 1/60 and 0,5. */
function numberControl(session: Session, { slot, name }: Setting, send: Send): Control {
  const field = make("input", { type: "text", autocomplete: "off", spellcheck: false });
  let isBeingTyped = false;
  field.oninput = () => (isBeingTyped = true);
  field.onchange = field.onblur = () => {
    if (isBeingTyped) send(field.value);
    isBeingTyped = false;
  };

  const slider = make("input", { type: "range", min: "0", max: "1", step: "0.001" });
  slider.setAttribute("aria-label", `${name} slider`);
  const knob = new Slider(slider, (place) => session.change("slide", slot, place));
  // Enter ends the typing, so that R or P works again, and a phone puts its keyboard away.
  field.onkeydown = ({ key }) => void (key === "Enter" && slider.focus({ preventScroll: true }));
  // The slider's own step may be too small to reach the next round value.
  slider.onkeydown = (event) => {
    const way = isForDemo(event) ? undefined : ARROW_WAYS.get(event.key);
    if (way) session.act("nudge", slot, way);
    return !way;
  };
  return {
    inputs: [field, slider],
    show({ text, place }) {
      if (!isBeingTyped && field.value !== text) field.value = text;
      knob.show(place, text);
    },
  };
}

class Row {
  readonly element: HTMLElement;
  private readonly control: Control;
  private readonly help: HTMLElement;
  private readonly error = make("p", { className: "error", role: "alert" });
  private readonly midway = make(
    "p",
    { className: "midway", hidden: true },
    "Changed in mid-run. What came before used the old value. ",
    button("Restart", () => this.restart()),
  );
  private shown = "";

  constructor(
    private readonly session: Session,
    private readonly setting: Setting,
  ) {
    const { name, unit, choices, slot } = setting;
    const send: Send = (text) => attempt(this.set(text));
    if (choices === "off|on") this.control = switchControl(send);
    else if (choices) this.control = choiceControl(choices.split("|"), send);
    else this.control = numberControl(session, setting, send);

    const id = `setting-${slot}`;
    this.help = make("p", { className: "help", id: `${id}-help` });
    Object.assign(this.control.inputs[0] ?? {}, { id });
    for (const input of this.control.inputs) input.setAttribute("aria-describedby", this.help.id);
    const label = make("label", { htmlFor: id }, unit ? `${name} (${unit})` : name);
    const parts = [label, ...this.control.inputs, this.help, this.error, this.midway];
    this.element = make("div", { className: "setting" }, ...parts);
    this.element.dataset["name"] = name;
  }

  /** A control is touched only when its value changes, so that an open list stays as it is. */
  show(state: SettingState): void {
    const summary = JSON.stringify(state);
    if (summary === this.shown) return;
    if (this.shown) setText(this.error, "");
    this.shown = summary;
    this.control.show(state);
    this.showMidway(state.changedMidway);
    const sweepNote = state.swept ? ". The sweep varies this. A change here ends it." : "";
    setText(this.help, this.setting.help + sweepNote);
  }

  /** A phone's panel is low, so the note may appear below its foot. */
  private showMidway(isShown: boolean): void {
    const appears = isShown && this.midway.hidden;
    this.midway.hidden = !isShown;
    if (appears && this.element.matches(":hover, :focus-within"))
      this.midway.scrollIntoView({ block: "nearest" });
  }

  private restart(): void {
    this.session.command("restart");
    this.control.inputs.at(-1)?.focus({ preventScroll: true }); // the button is about to go
  }

  private async set(text: string): Promise<void> {
    try {
      await this.session.change("set", this.setting.slot, text);
      setText(this.error, "");
      this.shown = ""; // the run may have kept its old value, which must then come back
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      setText(this.error, sentence(error.message));
    }
  }
}

export function setUpSettings(session: Session): void {
  let rows: Row[] = [];
  session.on("described", ({ settings }) => {
    rows = settings.map((setting) => new Row(session, setting));
    const elements = (own: boolean): HTMLElement[] =>
      rows.filter((_, i) => settings[i]?.own === own).map((row) => row.element);
    byId("own-settings").replaceChildren(...elements(true));
    byId("shared-settings").replaceChildren(...elements(false));
  });
  session.on("status", (status) => status.settings.forEach((state, i) => rows[i]?.show(state)));
}
