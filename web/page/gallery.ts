// The gallery is plain HTML. Its script opens files, and lists the code that this browser has stored.
import { byId, make } from "./dom";
import { listDrafts } from "./draft";
import { setUpOpening } from "./opening";

function showDrafts(): void {
  const items = listDrafts().map(({ demo, address, isFromLink, time }) => {
    const name = demo === "template" ? "Your own demo" : demo;
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const origin = isFromLink ? ", from a link or a file" : "";
    return make("li", {}, make("a", { href: address }, name), `${origin}: changed ${when}`);
  });
  byId("draft-list").replaceChildren(...items);
  byId("drafts").hidden = items.length === 0;
}

setUpOpening();
addEventListener("pageshow", showDrafts);
