// The learner's side of `mode="program"`: the editor, Run, and the report.

import { languageOf, watchLanguage } from "../../library/words";
import { nextTask } from "../../library/work/slices";
import type { NQueensElement, ProgramLanguage, ProgramReport } from "../../n-queens";
import { LabError } from "../error";
import { examine } from "../examine";
import { sayPhrase } from "../phrases";
import { reportOf } from "../report";
import css from "./bench.css";
import type { Chosen } from "./choices";
import { h, sheetFor } from "./dom";
import { Draft } from "./draft";
import { Editor, looksLike } from "./editor";
import { Hints } from "./hints/hints";
import hintsCss from "./hints/hints.css";
import type { BenchHost } from "./host";
import { Quote } from "./quote";
import { ReportPanel, type Standing } from "./report-panel";
import { SavedList } from "./saved/list";
import savedCss from "./saved/saved.css";
import { pending, showingOf } from "./showing";
import { textOf } from "./source";
import { Stepper } from "./stepper/stepper";
import stepperCss from "./stepper/stepper.css";
import { Toolbar } from "./toolbar";
import verdictCss from "./verdict.css";

/** With another value of one of these, a program has another run. */
const RUN_OPTIONS = ["size", "seed", "language", "goal", "launch", "board"];

export class Bench {
  readonly #host: BenchHost;
  readonly #element: NQueensElement;
  readonly #draft: Draft;
  readonly #editor: Editor;
  readonly #toolbar: Toolbar;
  readonly #saved: SavedList;
  readonly #panel: ReportPanel;
  readonly #stepper: Stepper;
  /** The line that led to the board's position. */
  #playedLine = 0;
  readonly #quote = new Quote((line) => this.#editor.goTo(line));
  readonly #hints = new Hints({
    markLine: (line) => this.#editor.mark("faulty", line),
    runText: (text) => {
      this.#editor.replace(text);
      this.#start();
    },
  });
  #standing: Standing = {};
  #running: AbortController | undefined;
  /** Present while it is in a page. */
  #mounted: AbortController | undefined;
  /** The `RUN_OPTIONS` of the last run. A program that has not been run yet waits to be asked. */
  #ranWith: string | undefined;
  /** The `size` that was left over from before the reader last changed the text. */
  #earlierSize: string | null = null;
  #hasChosenGoal = false;

  constructor(host: BenchHost) {
    [this.#host, this.#element, this.#draft] = [host, host.element, new Draft(host)];
    const run = (): void => void this.#runAndShowVerdict();
    this.#editor = new Editor(this.#draft.text, {
      run,
      edit: (text) => this.#handleEdit(text),
      pressLine: (line) => this.#stepper.goToLine(line),
    });
    this.#stepper = new Stepper(this.#element, () => this.#markLines());
    this.#panel = new ReportPanel(this.#hints.dom, this.#draft.isOnSite, {
      choose: (chosen) => this.#choose(chosen),
      goThere: () => void this.#goToFinding(),
    });
    this.#saved = new SavedList(this.#draft, ({ source }) => this.#loadOwn(source));
    this.#toolbar = new Toolbar(this.#saved.button, {
      toggle: () => (this.#running ? this.stop() : run()),
      load: (source) => this.#load(source),
      open: (file) => void this.#open(file),
      chooseLanguage: (language) => {
        this.#element.language = (language || null) as ProgramLanguage | null;
      },
    });
    // Colouring the text now leaves less for the task that lays it out.
    this.#editor.setLanguage(looksLike(this.#draft.text));
  }

  /** Fills the place that the element has left for it, which says what line is being played. */
  mount(holder: HTMLElement): void {
    this.#mounted?.abort();
    this.#mounted = new AbortController();
    const { signal } = this.#mounted;
    const root = holder.getRootNode() as ShadowRoot;
    const sheet = sheetFor(holder, css + savedCss + stepperCss + verdictCss + hintsCss);
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    signal.addEventListener("abort", () => {
      root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet);
    });

    const editor = h("div", { className: "editor" });
    editor.part.add("code");
    const { warning, dialog } = this.#saved;
    holder.replaceChildren(
      this.#quote.dom,
      this.#toolbar.dom,
      editor,
      warning,
      this.#stepper.dom,
      this.#panel.dom,
      dialog,
    );
    this.#editor.attach(editor);

    this.#stepper.mount(signal);
    const markLine = (): void => {
      this.#playedLine = Number(holder.dataset.line);
      this.#markLines();
    };
    observe(holder, { attributeFilter: ["data-line"] }, markLine, signal);
    const everything = { attributes: true, childList: true, characterData: true, subtree: true };
    observe(this.#element, everything, () => this.#followOptions(), signal);
    watchLanguage(this.#element, () => this.#show(), signal);
    this.#followOptions();
    this.#resume();
    markLine();
  }

  /** The element has left the page, or this mode. The text and the report stay. */
  unmount(): void {
    this.stop();
    this.#hints.stop();
    this.#mounted?.abort();
  }

  /** Rejects if it is stopped, or overtaken by another run, or if the lab cannot work here. */
  async run(): Promise<ProgramReport> {
    this.#followSource();
    this.#running?.abort();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const [element, source] = [this.#element, this.#draft.text];
    const tell = (news: Standing): void => this.#show({ ...this.#standing, ...news });
    const size = element.hasAttribute("size") ? element.size : undefined;
    const options = {
      goal: element.goal ?? undefined,
      launch: element.launch ?? undefined,
      language: (element.language ?? undefined) as ProgramLanguage | undefined,
      seed: element.seed,
    };
    this.#hints.follow({ source, ...options });
    this.#ranWith = this.#runOptions();
    this.#draft.pin();
    this.#quote.want(false);
    this.#host.memory().set("ran", "");
    this.#editor.mark("symptom", 0);
    this.#stepper.offer();
    this.#host.show(pending(size ?? element.state?.queens.length ?? element.size));
    this.#show({ progress: { stage: "starting" } });
    try {
      const examination = await examine(source, {
        ...options,
        board: element.board ?? undefined,
        size,
        events: true,
        costs: true,
        signal,
        onProgress: (progress) => tell({ progress }),
        onVerdict: (summary) => tell({ summary }),
      });
      signal.throwIfAborted();
      if (examination.language === "log" && String(size) === this.#earlierSize) {
        // A log has a size of its own, unless another was chosen for it.
        this.#earlierSize = null;
        element.removeAttribute("size");
        return this.run();
      }
      this.#host.show(showingOf(examination, source));
      // Showing the run and showing the report would together be one long task.
      await nextTask();
      signal.throwIfAborted();
      this.#running = undefined;
      this.#hints.offer(examination);
      tell({ summary: examination, examination, progress: undefined });
      if (!this.#standing.isEdited) this.#editor.mark("symptom", examination.finding?.line ?? 0);
      if (!this.#standing.isEdited) this.#stepper.offer(examination);
      this.#host.memory().set("ran", source);
      const report = reportOf(examination, languageOf(element), element.labels);
      this.#host.report(report);
      return report;
    } catch (error) {
      if (signal.aborted) throw error;
      this.#running = undefined;
      const { phrase } =
        error instanceof LabError ? error : new LabError("lab-broken", { error: String(error) });
      this.#host.show();
      tell({ trouble: phrase, progress: undefined });
      throw new Error(sayPhrase(phrase, languageOf(element)), { cause: error });
    }
  }

  /** A verdict that has already come still stands. */
  stop(): void {
    if (!this.#running) return;
    this.#running.abort();
    this.#running = undefined;
    this.#host.show();
    const { summary, isEdited } = this.#standing;
    this.#show({ summary, isEdited, trouble: { id: "lab-stopped", args: {} } });
  }

  /** Runs it for the reader, who learns from the panel how that went. */
  #start(): void {
    this.run().catch(() => {});
  }

  /** On a phone, the verdict lies below the editor and so off the screen. */
  async #runAndShowVerdict(): Promise<void> {
    const running = this.run().catch(() => {});
    const showReport = (): void => this.#panel.dom.scrollIntoView({ block: "nearest" });
    showReport();
    const top = this.#element.getBoundingClientRect().top;
    await running;
    // The report has grown, but a reader who has moved on is left in peace.
    if (top === this.#element.getBoundingClientRect().top) showReport();
  }

  /** On the site, a tab comes back with its run. Any program but the last one run waits for Run. */
  #resume(): void {
    const ran = this.#element.hasAttribute("data-site") && this.#host.memory().get("ran");
    if (!ran || ran !== this.#draft.text || this.#ranWith !== undefined) return;
    this.#start();
  }

  /** The options change, and a change of those runs the program again. */
  #choose(chosen: Chosen): void {
    this.#hasChosenGoal ||= "goal" in chosen;
    for (const [name, value] of Object.entries({ ...chosen, at: null })) {
      if (value === null) this.#element.removeAttribute(name);
      else this.#element.setAttribute(name, value);
    }
  }

  /** In an exercise, a goal that the author set is part of the task. */
  #isGoalFixed(): boolean {
    const { goal, controls } = this.#element;
    return goal !== null && controls !== "full" && !this.#hasChosenGoal;
  }

  #handleEdit(text: string): void {
    this.#draft.edit(text);
    this.#earlierSize = this.#element.getAttribute("size");
    this.#element.removeAttribute("at");
    const { summary, progress } = this.#standing;
    this.#show({ ...this.#standing, trouble: undefined, isEdited: Boolean(summary || progress) });
    this.#stepper.outdate();
    this.#markLines();
  }

  #markLines(): void {
    const { line = this.#playedLine, lineBefore = 0 } = this.#stepper.lines ?? {};
    const { isEdited } = this.#standing;
    this.#editor.markPlayed(isEdited ? 0 : line, isEdited ? 0 : lineBefore);
    this.#quote.show(isEdited ? 0 : line, this.#draft.text);
  }

  async #open(file: File): Promise<void> {
    try {
      this.#loadOwn(await textOf(file), file.name);
    } catch (error) {
      this.#show({ ...this.#standing, trouble: (error as LabError).phrase });
    }
  }

  #loadOwn(source: string, fileName?: string): void {
    this.#draft.programs.add(source, fileName);
    this.#load(source);
  }

  #load(source: string): void {
    this.#draft.load(source);
    this.#earlierSize = this.#element.getAttribute("size");
    for (const name of ["at", "language", "launch", "board"]) this.#element.removeAttribute(name);
    if (!this.#isGoalFixed()) this.#element.removeAttribute("goal");
    this.#startAfresh();
  }

  #startAfresh(): void {
    this.stop();
    this.#ranWith = undefined;
    this.#hints.follow(undefined);
    this.#stepper.offer();
    this.#editor.load(this.#draft.text);
    this.#editor.mark("symptom", 0);
    this.#host.show();
    this.#show({});
  }

  #followSource(): void {
    if (this.#draft.follow()) this.#startAfresh();
  }

  #followOptions(): void {
    this.#followSource();
    if (this.#earlierSize !== this.#element.getAttribute("size")) this.#earlierSize = null;
    const isOutdated = this.#ranWith !== undefined && this.#ranWith !== this.#runOptions();
    if (isOutdated) this.#start();
    else this.#show();
  }

  #runOptions(): string {
    return JSON.stringify(RUN_OPTIONS.map((name) => this.#element.getAttribute(name)));
  }

  async #goToFinding(): Promise<void> {
    const { finding, size, recording } = this.#standing.examination ?? {};
    if (!finding) return;
    if (finding.position === null || !recording) return this.#editor.goTo(finding.line ?? 1);
    if (finding.size !== size) {
      // With no size asked for, the one that is recorded is the finding's.
      this.#element.removeAttribute("size");
      if (!(await this.run().catch(() => null))) return;
    }
    await this.#element.seek(this.#standing.examination?.finding?.position ?? 0);
    if (!this.#standing.isEdited) this.#editor.mark("symptom", finding.line ?? 0);
    const stage = this.#element.shadowRoot?.querySelector(".stage");
    const below = this.#toolbar.dom.getBoundingClientRect().top;
    this.#quote.want(below >= (stage?.getBoundingClientRect().bottom ?? Infinity));
    this.#stepper.goToFault();
    this.#markLines();
    stage?.scrollIntoView({ block: "nearest" });
    this.#quote.dom.scrollIntoView({ block: "nearest" });
  }

  #show(standing = this.#standing): void {
    this.#standing = standing;
    const { language, labels, controls } = this.#element;
    const words = languageOf(this.#element);
    this.#editor.setLabel(words.say("lab-editor"));
    this.#editor.setLanguage((language as ProgramLanguage | null) ?? looksLike(this.#draft.text));
    const isRunning = Boolean(this.#running);
    this.#toolbar.show(words, this.#draft, language ?? "", isRunning, controls === "full");
    this.#saved.show(words);
    this.#stepper.speak();
    const goal = { goal: this.#element.goal, isFixed: this.#isGoalFixed() };
    this.#panel.show(standing, words, labels, language === "log", goal);
    this.#hints.show({ words, text: this.#draft.text, most: this.#element.hints });
  }
}

function observe(
  target: Node,
  options: MutationObserverInit,
  changed: () => void,
  signal: AbortSignal,
): void {
  const observer = new MutationObserver(changed);
  observer.observe(target, options);
  signal.addEventListener("abort", () => observer.disconnect());
}
