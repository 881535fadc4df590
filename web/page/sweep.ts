// The form that runs the demo once for each of several values of one setting.
import type { Address } from "./address";
import { byId, make } from "./dom";
import { attempt } from "./problems";
import type { Session } from "./session";

async function sweep(address: Address, name: string, values: string): Promise<void> {
  await address.remember();
  const others = address.flags.filter(([flag]) => flag !== "sweep" && flag !== name);
  await address.goTo({ flags: [...others, ["sweep", values ? `${name}=${values}` : "none"]] });
}

export function setUpSweep(session: Session, address: Address): void {
  const names = byId<HTMLSelectElement>("sweep-setting");
  const values = byId<HTMLInputElement>("sweep-values");
  let shown = "";
  session.on("described", ({ settings }) => {
    shown = "";
    const useful = settings.filter(({ name }) => name !== "speed"); // it changes no number
    names.replaceChildren(...useful.map(({ name }) => make("option", {}, name)));
    names.value = useful.find(({ choices }) => !choices)?.name ?? "";
  });
  // The form shows the sweep that is running, such as a lesson's.
  session.on("status", (status) => {
    if (status.sweep === shown) return;
    shown = status.sweep;
    const [name = "", list] = status.sweep.split("=");
    byId("sweep-end").hidden = !list;
    if (!list) return;
    names.value = name;
    values.value = list;
  });
  byId("sweep-form").onsubmit = (event) => {
    event.preventDefault();
    attempt(sweep(address, names.value, values.value.trim()));
  };
  byId("sweep-end").onclick = () => attempt(sweep(address, "", ""));
}
