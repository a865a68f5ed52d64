// Owns one element's core, listeners, observers and frames, and drops them together.

import { ElementCore } from "#wasm";
import type { NQueensElement, ProgramReport, SearchState } from "../../n-queens";
import { explainFailure, isEngineLoaded, loadEngine } from "../engine";
import { attributesOf, readOption } from "../options";
import type { Store } from "../store";
import { inEnglish, type Language, languageOf, watchLanguage } from "../words";
import { dismissIdleWorkers } from "../work/workers";
import { BenchSlot } from "./bench";
import { type HostEffect, HostEffects } from "./effects";
import { listenToControls, listenToKeys, type Use } from "./input";
import { keepBoard, openMemory } from "./memory";
import { observe } from "./observers";
import { Outbox } from "./outbox";
import { listenToPointer } from "./pointer";
import { followProseLinks } from "./prose-links";
import { Renderer } from "./renderer";
import { ignoreRepeats } from "./repeats";
import { type Client, schedule } from "./scheduler";
import { Shell } from "./shell";
import { watchForTraps } from "./traps";
import { takeTurns } from "./turns";

type Effect =
  | HostEffect
  | { do: "set-option"; name: string; value: string | null }
  | { do: "remember"; key: string; text: string }
  | { do: "change" | "done" }
  | { do: "answer"; correct: boolean; position: number; score: number; asked: number };

/** How long an element may hold up printing to finish its picture, in milliseconds. */
const PRINT_ALLOWANCE = 400;

export class Driver implements Client {
  readonly #host: HTMLElement;
  readonly #shell: Shell;
  readonly #renderer: Renderer;
  readonly #outbox: Outbox;
  readonly #effects: HostEffects;
  readonly #benchSlot: BenchSlot;
  #core: ElementCore | undefined;
  #memory: Store | undefined;
  #starting: Promise<void> | undefined;
  /** Why the core had to be given up. */
  #failure: Error | undefined;
  #ready: Promise<void> | undefined;
  /** Present while the element is in a page. Aborting it drops every listener and observer. */
  #connection: AbortController | undefined;
  /** Called when the core has arrived where it was sent. */
  #waiters: (() => void)[] = [];
  #lastError = "";
  #hasNewOptions = false;
  #isVisible = false;
  /** After its removal, an element does nothing until a script asks it to. */
  #isAsleep = false;

  constructor(host: HTMLElement) {
    this.#host = host;
    this.#shell = new Shell(host);
    this.#renderer = new Renderer(
      this.#shell,
      () => this.#connection && this.#core,
      () => this.#benchSlot.moveTo(this.#shell.frame.querySelector("nq-bench")),
    );
    this.#outbox = new Outbox(host);
    this.#effects = new HostEffects(host, this.#use);
    this.#benchSlot = new BenchSlot(
      {
        element: host as NQueensElement,
        show: (showing) => this.command((core) => core.showRecording(showing)),
        report: (report) => this.#dispatch("nq-report", report),
        memory: () => this.#memory as Store,
      },
      (message) => this.#dispatch("nq-error", { message, option: null }),
    );
  }

  connect(): void {
    this.#host.setAttribute("data-lm-suppress-shortcuts", "true");
    this.#shell.dress();
    this.#shell.revealSwallowedContent();
    this.#followLanguage();
    if (this.#connection) return;
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const approach = (): void => {
      this.#renderer.want();
      this.#start().catch(() => {});
    };
    const prepareToPrint = (): void => {
      approach();
      // On paper every element is visible.
      this.#settle(this.#core?.tick(0, PRINT_ALLOWANCE, true));
      this.#renderer.render();
    };
    const setVisible = (isVisible: boolean): void => {
      this.#isVisible = isVisible;
      this.#settle();
    };
    observe(
      this.#shell,
      { approach, prepareToPrint, setVisible, redraw: () => this.#renderer.renderSoon() },
      signal,
    );
    watchLanguage(this.#host, () => this.#followLanguage(), signal);
    followProseLinks(signal);
    ignoreRepeats(this.#shell.frame, signal);
    listenToControls(this.#shell, this.#use, signal);
    listenToKeys(this.#host, this.#shell, this.#use, signal);
    listenToPointer(this.#shell, this.#use, signal);
    // Printing cannot wait for the wasm, so that loads now, however far off the element is.
    loadEngine().catch(() => {});
    // A browser is slow to format its first number, and can do that while the wasm compiles.
    if (!isEngineLoaded()) void takeTurns(() => (0).toLocaleString());
    this.#isAsleep = false;
    this.#settle();
  }

  disconnect(): void {
    this.#connection?.abort();
    this.#connection = undefined;
    this.#isVisible = false;
    this.#isAsleep = true;
    this.#benchSlot.moveTo(null);
    this.#core?.sleep();
    this.#settle();
    dismissIdleWorkers();
  }

  /** Changes made together are applied together, so that none is judged without the others. */
  optionsChanged(): void {
    this.#ready = undefined;
    if (!this.#hasNewOptions) queueMicrotask(() => this.current());
    this.#hasNewOptions = true;
  }

  /** The core, with the latest options applied; nothing if it has not started. */
  current(): ElementCore | undefined {
    if (this.#hasNewOptions) this.#settle();
    return this.#core;
  }

  ready(): Promise<void> {
    if (!this.#ready) {
      this.#ready = this.#arrival();
      // Nobody need be waiting: the alert and nq-error also report an error.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  /** Runs a method at once. If the wasm is still loading, nothing happens. */
  command<Result>(call: (core: ElementCore) => Result): Result | undefined {
    this.#start().catch(() => {});
    const core = this.current();
    const result = core && call(core);
    this.#settle();
    return result;
  }

  /** Runs a method at once, or as soon as the wasm has loaded. */
  commandSoon(call: (core: ElementCore) => void): void {
    if (isEngineLoaded()) this.command(call);
    else
      this.#start().then(
        () => this.command(call),
        () => {},
      );
  }

  /** Runs a method that may take many frames, and gives the state once it has arrived. */
  async travel(call: (core: ElementCore) => void): Promise<SearchState | null> {
    if (!isEngineLoaded()) await this.#start();
    this.command(call);
    await this.#arrival();
    return this.#core?.state() ?? null;
  }

  /** Runs the learner's program, and gives its report once the run is on the board. */
  async runProgram(): Promise<ProgramReport> {
    await this.#arrival();
    if (readOption(this.#host, "mode") !== "program")
      throw new Error('run() needs mode="program".');
    const report = await (await this.#benchSlot.bench()).run();
    await this.#arrival();
    return report;
  }

  tick(elapsed: number, allowance: number): void {
    this.#settle(this.current()?.tick(elapsed, allowance, this.#isVisible));
  }

  readonly #use: Use = (operation) => {
    // Removing a field can fire its `change`, which must not call the wasm while it is borrowed.
    const core = this.#renderer.isRendering ? undefined : this.current();
    const outcome = core && operation(core);
    if (core && outcome !== false) this.#settle();
    return outcome;
  };

  /** Makes the core: at once if the wasm is there, and otherwise when it has loaded. */
  #start(): Promise<void> {
    this.#isAsleep = false;
    if (this.#failure) return Promise.reject(this.#failure);
    if (isEngineLoaded()) {
      this.#createCore();
      return Promise.resolve();
    }
    this.#starting ??= loadEngine().then(
      () => this.#createCore(),
      (error: Error) => {
        this.#fail(error, explainFailure(error.cause, languageOf(this.#host)));
        throw error;
      },
    );
    return this.#starting;
  }

  #createCore(): void {
    if (this.#core) return;
    this.#hasNewOptions = true;
    const memory = openMemory(this.#host);
    this.#memory = memory;
    const remembered = memory.keys().flatMap((key) => [key, memory.get(key)]);
    const make = (): ElementCore => new ElementCore(languageOf(this.#host), remembered);
    this.#core = watchForTraps(make, (cause) => {
      const say = (language: Language): string =>
        language.say("stopped", { detail: cause.message });
      this.#fail(new Error(say(inEnglish()), { cause }), say(languageOf(this.#host)));
    });
    this.#shell.markStarted();
    this.#settle();
  }

  /** Ends all its work, and tells the reader and scripts why. */
  #fail(error: Error, message: string): void {
    this.#failure = error;
    this.#core = this.#ready = undefined;
    this.#effects.stopJob();
    schedule(this, null);
    this.#shell.showFailure(message);
    for (const resolve of this.#waiters.splice(0)) resolve();
    this.#benchSlot.moveTo(null);
    this.#dispatch("nq-error", { message: error.message, option: null });
  }

  #dispatch(type: "nq-error" | "nq-report", detail: unknown): void {
    this.#outbox.post(type, detail);
    this.#outbox.send();
  }

  /** Rejects if an option is wrong, or the element has failed. */
  async #arrival(): Promise<void> {
    await this.#start();
    await this.#renderer.firstPicture;
    await new Promise<void>((resolve) => {
      if (this.#failure) return resolve();
      this.#waiters.push(resolve);
      this.#settle();
    });
    const error = this.#failure ?? this.current()?.error();
    if (error) throw error;
  }

  #followLanguage(): void {
    const language = languageOf(this.#host);
    this.#shell.speak(language);
    this.#use((core) => void core.speak(language));
  }

  #configure(core: ElementCore): void {
    const options = Object.entries(attributesOf(this.#host)).flat();
    const { site, preview } = this.#host.dataset;
    core.configure(options, site !== undefined, preview !== undefined);
  }

  /** Follows up whatever has just happened to the core. */
  #settle(needsRender = true): void {
    const core = this.#core;
    if (!core) return;
    // An effect may change an option, which may have effects of its own.
    do {
      if (this.#hasNewOptions) this.#configure(core);
      this.#hasNewOptions = false;
      for (const effect of core.effects() as Effect[]) this.#carryOut(effect, core);
    } while (this.#hasNewOptions);

    const error: (Error & { option: string }) | null = core.error();
    if (error && error.message !== this.#lastError) {
      this.#outbox.post("nq-error", { message: error.message, option: error.option });
    }
    this.#lastError = error?.message ?? "";

    const isSeeking = !this.#isAsleep && core.seeking();
    schedule(this, this.#isVisible && core.busy() ? "frame" : isSeeking ? "timer" : null);
    if (needsRender) this.#renderer.renderSoon();
    // Removal releases those who wait, but whoever asks for `ready` later must wait for arrival.
    if (this.#isAsleep && core.seeking()) this.#ready = undefined;
    if (!isSeeking) for (const resolve of this.#waiters.splice(0)) resolve();
    this.#outbox.send();
  }

  #carryOut(effect: Effect, core: ElementCore): void {
    switch (effect.do) {
      case "set-option":
        if (effect.value === null) this.#host.removeAttribute(effect.name);
        else this.#host.setAttribute(effect.name, effect.value);
        void keepBoard(this.#host, this.#memory as Store, effect.name);
        break;
      case "remember":
        this.#memory?.set(effect.key, effect.text);
        break;
      case "change":
      case "done":
        this.#outbox.post(`nq-${effect.do}`, core.state());
        break;
      case "answer": {
        const { do: _, ...answer } = effect;
        this.#outbox.post("nq-answer", answer);
        break;
      }
      default:
        this.#effects.run(effect, core);
    }
  }
}
