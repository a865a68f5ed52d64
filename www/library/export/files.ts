// Turns what the wasm draws into files: it rasterises and encodes, a slice at a time.

import type { ElementCore, ExportCore } from "#wasm";
import type { ExportOptions, WorkOptions } from "../../n-queens";
import { attributesOf, itemText, numeric, optionText } from "../options";
import { runInSlices, SLICE_MS } from "../work/slices";
import { GifWriter } from "./gif";

export const MOST_EVENTS = 100_000;
const EVENTS_PER_SLICE = 2000;
const PNG_SCALE = 2;

/** The dialog has a pace of its own. Otherwise it is the element's `speed`. */
export type Request = ExportOptions & { pace?: number };

/** The page's colour for each ink, in sRGB, which is all that many SVG renderers know. */
export function inkColours(host: Element): string[] {
  return Array.from(host.shadowRoot?.querySelectorAll(".inks i") ?? [], (swatch) => {
    const { color } = getComputedStyle(swatch);
    if (/^(rgb|$)/.test(color)) return color;
    const context = newContext();
    context.fillStyle = color;
    context.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
    return alpha < 255
      ? `rgba(${red}, ${green}, ${blue}, ${(alpha / 255).toFixed(3)})`
      : `rgb(${red}, ${green}, ${blue})`;
  });
}

function newContext(): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  return canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
}

/** Throws a `RangeError` if the request is wrong. The caller must free the result. */
export function startExport(host: Element, core: ElementCore, request: Request): ExportCore {
  const { format = "png", from = 0, to, panels, pace } = request;
  return core.export(
    itemText(format),
    numeric(from),
    to === undefined ? to : numeric(to),
    optionText("panels", panels) ?? "",
    pace,
    inkColours(host),
  );
}

/** `onCut` hears if a run has more events than a file holds. */
export async function makeFile(
  host: Element,
  core: ElementCore,
  request: Request,
  onCut?: () => void,
): Promise<File> {
  const job = startExport(host, core, request);
  try {
    const type = job.mediaType();
    const parts =
      type === "application/jsonl"
        ? runInSlices(events(job, host, core.state().position, onCut), request)
        : type === "image/png"
          ? png(job, request)
          : runInSlices(type === "image/gif" ? gif(job, inkColours(host)) : svg(job), request);
    // The name is only known once the range has met the end of the run.
    return new File(await parts, job.name(), { type });
  } finally {
    job.free();
  }
}

/** Yields the progress as it goes, and lets `take` deal with each picture. */
function* eachPicture(job: ExportCore, take: () => Iterable<unknown>): Generator<number> {
  while (job.progress() < 1) {
    if (job.advance(SLICE_MS)) for (const _ of take()) yield job.progress();
    yield job.progress();
  }
}

function* svg(job: ExportCore): Generator<number, BlobPart[]> {
  const parts: Blob[] = [];
  yield* eachPicture(job, () => [parts.push(new Blob([job.svg()]))]);
  return parts;
}

function* gif(job: ExportCore, [, surface]: string[]): Generator<number, BlobPart[]> {
  const [writer, context] = [new GifWriter(), newContext()];
  yield* eachPicture(job, function* () {
    yield;
    const { canvas } = context;
    job.paint(canvas, 1);
    // A page may have made the background transparent, which a GIF cannot blend with.
    context.save();
    Object.assign(context, { globalCompositeOperation: "destination-over", globalAlpha: 1 });
    for (context.fillStyle of [surface ?? "", "#fff"]) {
      context.fillRect(0, 0, canvas.width, canvas.height);
    }
    context.restore();
    const image = context.getImageData(0, 0, canvas.width, canvas.height);
    yield;
    yield* writer.add(image, job.delay());
  });
  return [writer.finish()];
}

async function png(job: ExportCore, options: WorkOptions): Promise<BlobPart[]> {
  const { canvas } = newContext();
  await runInSlices(
    eachPicture(job, () => [job.paint(canvas, PNG_SCALE)]),
    options,
  );
  // Chromium encodes in the idle time after frames, and stalls for seconds if none are drawn.
  let frame = requestAnimationFrame(function again(): void {
    frame = requestAnimationFrame(again);
  });
  const file = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  cancelAnimationFrame(frame);
  if (!file) throw new Error("The browser made no image.");
  return [file];
}

/** A header line with the options and the reader's position, then the events from the start. */
function* events(
  job: ExportCore,
  host: Element,
  at: number,
  onCut?: () => void,
): Generator<number, BlobPart[]> {
  const { v, mode, at: _, until, ...options } = attributesOf(host);
  const parts: Blob[] = [];
  let [count, event] = [0, job.nextEvent()];
  while (event && count < MOST_EVENTS) {
    let lines = "";
    do {
      lines += `${JSON.stringify(event)}\n`;
      event = job.nextEvent();
    } while (++count % EVENTS_PER_SLICE && event);
    parts.push(new Blob([lines]));
    yield count / MOST_EVENTS;
  }
  if (event) onCut?.();
  return [`${JSON.stringify({ v: 1, options, events: count, whole: !event, at })}\n`, ...parts];
}
