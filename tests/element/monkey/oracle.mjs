// However an element got to a position, it must be in the state of a fresh run sought there.

import { LOCAL_SEARCHES, OPTIONS } from "./values.mjs";

/** A search's seek blocks, so positions beyond this one go unchecked. */
const FURTHEST = 50_000;

/** Throws if a run of the element has strayed. Gives how many runs it checked. */
export async function checkRuns(element) {
  const runs = runsOf(element).filter(({ state }) => state.position <= FURTHEST);
  for (const { options, state } of runs) {
    const fresh = (await NQueens.createSearch(options)).seek(state.position);
    // These do depend on the way there.
    const ignored = { end: null, score: null, asked: null };
    // A quiz is done when its questions are, wherever its run is.
    if (element.mode === "predict" && element.questions) ignored.done = null;
    const [shown, expected] = [state, fresh].map((one) => JSON.stringify({ ...one, ...ignored }));
    if (shown !== expected) throw new Error(`The state is ${shown}\nbut should be ${expected}`);
  }
  return runs.length;
}

function runsOf(element) {
  const { state, algorithm, versus } = element;
  const written = Object.keys(OPTIONS).map((name) => [name, element.getAttribute(name)]);
  const options = { ...Object.fromEntries(written), mode: null, at: null };
  if (state?.queens) return [{ options, state }];
  if (!state?.runs) return [];

  const rivals = [algorithm, versus];
  if (rivals.some((rival) => LOCAL_SEARCHES.includes(rival))) options.stop = "first";
  return rivals.map((algorithm, side) => ({
    options: { ...options, algorithm },
    state: state.runs[side],
  }));
}
