// A demo's page. Each part below sets up one group of controls round the same session.
import { Address } from "./address";
import { byId } from "./dom";
import { setUpKeyboard } from "./keyboard";
import { setUpLessons } from "./lessons";
import { setUpOpening } from "./opening";
import { setUpPanels, showPanel } from "./panels";
import { setUpPointer } from "./pointer";
import { attempt, checkBrowser } from "./problems";
import { Programs } from "./programs";
import { savePicture, setUpSaving } from "./saving";
import { Session } from "./session";
import { setUpSettings } from "./settings";
import { setUpSharing } from "./sharing";
import { setUpStage } from "./stage";
import { setUpSweep } from "./sweep";
import { setUpToolbar, toggleFullScreen } from "./toolbar";
import { setUpView } from "./view";

function showKeys(): void {
  showPanel("view");
  byId<HTMLDetailsElement>("keys").open = true;
  byId("keys").scrollIntoView();
}

async function main(): Promise<void> {
  setUpPanels();
  checkBrowser();
  const session = new Session();
  const address = new Address(session);
  setUpStage(session);
  setUpPointer(session);
  setUpToolbar(session);
  setUpSettings(session);
  setUpSweep(session, address);
  setUpView(session);
  setUpLessons(session);
  setUpSaving(session);
  setUpKeyboard(session, {
    s: ["save a picture", () => attempt(savePicture(session))],
    f: ["full screen", toggleFullScreen],
    l: ["lessons", () => showPanel("learn")],
    h: ["this list", showKeys],
  });
  setUpOpening({
    name: kinemaDemo.name,
    open: (text, name) => address.goTo({ flags: [], scene: { text, name } }),
  });
  byId("reset").onclick = () => attempt(address.goTo({ flags: [] }));
  const programs = await Programs.start(session, address);
  setUpSharing(session, () => programs.packedCode());
}

attempt(main());
