// The Export dialog: a form for the arguments of `toBlob`, beside a preview of what they give.

import type { ElementCore } from "#wasm";
import type { ExportOptions } from "../../n-queens";
import { download } from "../element/exports";
import type { Use } from "../element/input";
import { messageOf } from "../engine";
import { languageOf } from "../words";
import { SLICE_MS } from "../work/slices";
import { MOST_EVENTS, makeFile, type Request, startExport } from "./files";
import { printSheet } from "./print";

/** What the wasm has on offer. */
export interface Offer {
  formats: NonNullable<ExportOptions["format"]>[];
  panels: string[];
  /** How many boards are on show. */
  boards: number;
  /** The range to start with. */
  from: number;
  to: number;
  pace: number;
}

/** About the height of the lowest picture, so that none is painted too small for its preview. */
const PREVIEW_HEIGHT = 560;

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function openExportDialog(
  host: HTMLElement,
  core: ElementCore,
  use: Use,
  offer: Offer,
): void {
  const language = languageOf(host);
  const button = (text: string, onclick: () => void): HTMLButtonElement =>
    make("button", { type: "button", onclick }, text);
  const number = (value: number, limits = {}): HTMLInputElement =>
    make("input", { type: "number", required: true, min: "0", value: `${value}`, ...limits });
  const field = (name: string, control: HTMLElement): HTMLElement =>
    make("label", {}, name, control);

  const format = make("select", { autofocus: true });
  for (const name of offer.formats) {
    if (name !== "events") format.add(new Option(language.say(`format-${name}`), name));
  }
  const [from, to] = [number(offer.from), number(offer.to, { max: `${Number.MAX_SAFE_INTEGER}` })];
  const pace = number(offer.pace, { min: "0.25", max: "5", step: "any" });
  const extras = ["caption", ...offer.panels].map((value) =>
    make("input", { type: "checkbox", value }),
  );
  const canvas = make("canvas", { role: "img", ariaLabel: language.say("export-preview") });
  const status = make("p", { role: "status" });
  const progress = make("progress", { hidden: true, ariaLabel: language.say("export") });
  const save = button(language.say("export-download"), () => void start(request()));
  save.className = "primary";
  const print = button(language.say("export-print"), () => void start(request(), true));
  const close = button(language.say("cancel"), () => (progress.hidden ? dialog.close() : update()));
  const others = make("div", { className: "others" });
  for (const [index, form] of ["list", "grid", "fen"].entries()) {
    const text = language.say("copy-board", { form, left: offer.boards > 1 ? "yes" : "no" });
    const copy = (): void => {
      dialog.close();
      use((core) => void core.copy(index));
    };
    if (offer.boards > 0) others.append(button(text, copy));
  }
  if (offer.formats.includes("events")) {
    others.append(button(language.say("download-events"), () => void start({ format: "events" })));
  }
  const nameOf = (extra: string): string =>
    extra === "caption" ? language.say("export-caption") : language.say(`option-panels-${extra}`);
  // A sandbox may allow downloads and forbid forms, so this is none.
  const form = make(
    "div",
    { className: "fields", oninput: update },
    make("h2", {}, language.say("export")),
    field(language.say("export-format"), format),
    field(language.say("export-from"), from),
    field(language.say("export-to"), to),
    field(language.say("export-pace"), pace),
    ...extras.map((box) => make("label", { className: "switch" }, box, nameOf(box.value))),
    status,
    make("div", { className: "row" }, progress, close, print, save),
  );
  // Its class gives it the element's colours and the look of its controls.
  const widget = host.shadowRoot?.querySelector(".widget") as Element;
  const className = `widget export ${getComputedStyle(widget).colorScheme}`;
  const names = { className, lang: language.tag, ariaLabel: language.say("export") };
  const dialog = make("dialog", names, canvas, form, others);

  /** The preview or the file that is being made. Each gives way to the next. */
  let work = new AbortController();
  function nextWork(isSaving: boolean): AbortSignal {
    work.abort();
    work = new AbortController();
    progress.hidden = !isSaving;
    progress.value = 0;
    status.className = "";
    return work.signal;
  }

  function request(): Request {
    const value = (input: HTMLInputElement) => (input.disabled ? undefined : input.valueAsNumber);
    const panels = extras.filter((box) => box.checked && !box.disabled).map((box) => box.value);
    return {
      format: format.value,
      from: value(from),
      to: value(to),
      pace: value(pace),
      panels,
    } as Request;
  }

  function fail(signal: AbortSignal, message: string): void {
    if (signal.aborted) return;
    nextWork(false);
    status.className = "problem";
    status.textContent = message;
  }

  function update(): void {
    const signal = nextWork(false);
    const [isMoment, isAnimated] = [/^(png|svg)/.test(format.value), /gif|anim/.test(format.value)];
    const show = (input: HTMLInputElement, isShown: boolean): void => {
      input.disabled = (input.parentElement as HTMLElement).hidden = !isShown;
    };
    show(from, !isMoment && format.value !== "tree");
    show(to, !isMoment);
    show(pace, isAnimated);
    for (const box of extras) show(box, isMoment || (isAnimated && box.value !== "caption"));
    print.hidden = !format.value.endsWith("sheet");
    from.max = to.value;
    const wrong = [to, from, pace].find((input) => !input.checkValidity());
    save.ariaDisabled = print.ariaDisabled = wrong ? "true" : null;
    if (wrong) fail(signal, adviceOn(wrong));
    else preview(isAnimated, signal).catch((error) => fail(signal, messageOf(error)));
  }

  /** Says what is wrong with a field, by the name that it has here. */
  function adviceOn(input: HTMLInputElement): string {
    const [least, most] = [Number(input.min), Number(input.max)];
    let advice = language.say("advice-whole-from", { least });
    if (input === from) advice = language.say("advice-whole", { least, most });
    if (input === pace) advice = language.say("advice-decimal", { least, most });
    const option = input.parentElement?.textContent ?? "";
    return language.say("option-error", { option, value: input.value, advice });
  }

  /** Shows the first picture, or plays them all in a loop. */
  async function preview(isAnimated: boolean, signal: AbortSignal): Promise<void> {
    const plays = isAnimated && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    const isWanted = (): boolean => !signal.aborted && dialog.matches(":modal");
    while (isWanted()) {
      const job = startExport(host, core, request());
      try {
        while (job.progress() < 1 && isWanted()) {
          const delay = job.advance(SLICE_MS) ? job.delay() : 0;
          if (delay) {
            job.paint(canvas, (canvas.clientHeight * devicePixelRatio) / PREVIEW_HEIGHT);
            if (status.textContent !== job.name()) status.textContent = job.name();
            if (!plays) return;
          }
          await new Promise((resolve) => setTimeout(resolve, delay));
        }
      } finally {
        job.free();
      }
    }
  }

  async function start(request: Request, isToPrint = false): Promise<void> {
    // A second click would only start it again, and a wrong field has had its message.
    if (!progress.hidden || (save.ariaDisabled && request.format !== "events")) return;
    const signal = nextWork(true);
    const onProgress = (done: number): void => {
      progress.value = done;
    };
    const onCut = (): void => {
      const news = language.say("events-cut-short", { count: MOST_EVENTS });
      use((core) => void core.notify(news, false));
    };
    try {
      const file = await makeFile(host, core, { ...request, signal, onProgress }, onCut);
      if (signal.aborted) return;
      if (!isToPrint) {
        download(file.name, file);
        dialog.close();
      } else if (await printSheet(file, dialog).catch(() => false)) update();
      else fail(signal, language.say("print-refused"));
    } catch (error) {
      fail(signal, error instanceof RangeError ? error.message : language.say("file-failed"));
    }
  }

  form.onkeydown = (event) => {
    if (event.key !== "Enter" || !(event.target as Element).matches("input")) return;
    // The focus may be back on the Export button before the key has had its effect.
    event.preventDefault();
    save.click();
  };
  dialog.onclose = () => {
    work.abort();
    dialog.remove();
  };
  // Neither the element nor the page may take these keys for steps.
  dialog.onkeydown = dialog.onkeyup = (event) => event.stopPropagation();
  host.shadowRoot?.querySelector("dialog.export")?.remove();
  host.shadowRoot?.querySelector(".outer")?.append(dialog);
  dialog.showModal();
  update();
}
