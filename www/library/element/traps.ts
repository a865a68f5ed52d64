// Keeps a wasm trap, such as running out of memory, to the one element whose call it cut short.

import type { ElementCore } from "#wasm";

/**
 * Makes a core, and tells `onTrap` if any call to it is cut short. That leaves it half changed, so
 * it must not be used again.
 */
export function watchForTraps(
  make: () => ElementCore,
  onTrap: (error: Error) => void,
): ElementCore {
  let core: ElementCore | undefined;
  const watch = <Result>(call: () => Result): Result => {
    try {
      return call();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError || !answers(core)) onTrap(error as Error);
      throw error;
    }
  };
  core = watch(make);
  return new Proxy(core, {
    get(target, name) {
      const method = Reflect.get(target, name);
      return method && ((...values: unknown[]) => watch(() => method.apply(target, values)));
    },
  });
}

/** A call that refuses an argument gives the core back. One that is cut short leaves it borrowed. */
function answers(core?: ElementCore): boolean {
  try {
    return core?.busy() !== undefined;
  } catch {
    return false;
  }
}
