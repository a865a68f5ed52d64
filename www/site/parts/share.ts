// The "Share or embed" dialog, whose markup is in index.html.

import { download } from "../../library/element/exports";
import type { OptionTexts } from "../../library/query";
import { languageOf } from "../../library/words";
import type { NQueensElement, State } from "../../n-queens";
import { isQuiz, optionsOfMoment } from "./address";
import { offerCopying } from "./copy";
import { figureOf, iframeSnippet, linkTo, offlinePage, scriptSnippet } from "./snippets";

/** The other modes have panels of their own, which cannot be chosen. */
const MODES_WITH_PANELS = ["watch", "predict"];
/** The empty name is that of a page opened from a file. */
const LOCAL_HOSTS = ["", "localhost", "127.0.0.1", "[::1]"];

function part<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const opener = part("open-share");
const dialog = part<HTMLDialogElement>("share");
const choices = part<HTMLFormElement>("share-choices");
const panelChoices = part("share-panels");
const preview = part("share-preview");
const status = part("share-status");

/** Ticks what is on screen. With no `panels` option the site picks its own, so it is looked at. */
function chooseAsShown(element: NQueensElement<State>): void {
  panelChoices.hidden = !MODES_WITH_PANELS.includes(element.mode) || isQuiz(element);
  for (const input of choices.querySelectorAll("input")) {
    input.checked =
      input.name === "panels"
        ? Boolean(element.shadowRoot?.querySelector(`.panel.${input.value}`))
        : input.value === element.controls;
  }
}

/** The moment on screen, with the chosen panels and controls. */
function chosenMoment(element: NQueensElement<State>): OptionTexts {
  const moment = optionsOfMoment(element);
  // With `autoplay`, the moment would be gone as soon as it was opened.
  for (const name of ["autoplay", "panels", "controls"]) delete moment[name];
  const chosen = new FormData(choices);
  if (!panelChoices.hidden) moment.panels = chosen.getAll("panels").join(" ") || "none";
  const controls = String(chosen.get("controls") ?? "full");
  if (controls !== "full") moment.controls = controls;
  return moment;
}

async function show(moment: OptionTexts): Promise<void> {
  part<HTMLTextAreaElement>("share-link").value = await linkTo(moment);
  part<HTMLTextAreaElement>("share-script").value = await scriptSnippet(moment);
  part<HTMLTextAreaElement>("share-iframe").value = await iframeSnippet(moment);
  status.textContent = "";

  // A new element each time, since the last may have been played away from the moment.
  preview.replaceChildren(figureOf(moment));
}

async function savePage(moment: OptionTexts): Promise<void> {
  const language = languageOf(dialog);
  try {
    download("n-queens.html", new Blob([await offlinePage(moment)], { type: "text/html" }));
    status.textContent = language.say("site-share-page-saved");
  } catch {
    status.textContent = language.say("site-share-page-failed");
  }
}

export function offerSharing(element: NQueensElement<State>): void {
  part("share-local").hidden = !LOCAL_HOSTS.includes(location.hostname);
  for (const piece of dialog.querySelectorAll(".piece")) offerCopying(piece, status);
  choices.addEventListener("change", () => show(chosenMoment(element)));
  part("share-page").addEventListener("click", ({ detail: clicks }) => {
    if (clicks < 2) void savePage(chosenMoment(element));
  });
  dialog.addEventListener("close", () => preview.replaceChildren());
  opener.addEventListener("click", async () => {
    element.pause();
    chooseAsShown(element);
    part("share-page-limit").hidden = element.mode !== "program";
    await show(chosenMoment(element));
    dialog.showModal();
  });

  // Until the element has started, there is nothing on screen to share.
  const enable = (): void => opener.removeAttribute("disabled");
  element.ready.then(enable, enable);
}
