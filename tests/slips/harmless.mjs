// Changes that leave a program as right or as wrong as it was, so must leave its verdict alone.

const COMMENTS = [
  "found a solution",
  "stop at the first one",
  "limit: 2 boards",
  "unique solutions only, ignoring symmetry",
  "TODO: this is broken for 6 queens",
  "public static void main, as in the Java version",
  "def solve(n): function solve(n) {",
];
const BANNERS = [
  "=== N-Queens ===",
  "Assignment 3, part 2",
  "Solving, please wait...",
  "CS 101 (2026)",
];
const NAMES = ["first", "limit", "unique", "thing", "zz", "tmp", "datos", "foo", "k2", "best"];

const say = ({ language }, text) =>
  language === "python" ? `print(${text})` : `console.log(${text});`;

/** Each gives the changed program, or nothing if it does not apply. */
const CHANGES = {
  comment(program, dice) {
    const lines = program.search.split("\n");
    const at = dice.pick([...lines.keys()]);
    const mark = program.language === "python" ? "#" : "//";
    lines.splice(at, 0, `${lines[at].match(/^ */)}${mark} ${dice.pick(COMMENTS)}`);
    return { ...program, search: lines.join("\n") };
  },
  renaming(program, dice) {
    const whole = `${program.search}\n${program.driver ?? ""}`;
    const declared = whole.matchAll(/\b(?:def|function\*?|let|const|var|for) (\w+)|^ *(\w+) = /gm);
    // A name that is also a member, a key or part of a string would need more than a replacement.
    const isPlain = (name) => !new RegExp(`[.{"]${name}\\b|\\b${name}: `).test(whole);
    const names = new Set([...declared].map((match) => match[1] ?? match[2]).filter(isPlain));
    const unused = NAMES.filter((name) => !whole.includes(name));
    const renamed = { ...program };
    for (const name of [...names].filter((name) => !name.startsWith("_"))) {
      if (unused.length === 0) break;
      const [fresh] = unused.splice(unused.indexOf(dice.pick(unused)), 1);
      for (const part of ["search", "driver", "call"]) {
        renamed[part] &&= renamed[part].replace(/"[^"\n]*"|[\w$]+/g, (word) =>
          word === name ? fresh : word,
        );
      }
    }
    return renamed;
  },
  banner(program, dice) {
    return { ...program, search: `${say(program, `"${dice.pick(BANNERS)}"`)}\n${program.search}` };
  },
  pause(program) {
    if (program.language !== "python" || !program.driver) return undefined;
    return { ...program, driver: `${program.driver}\ninput("Press Enter to close")` };
  },
  "debug print"(program, dice) {
    const lines = program.search.split("\n");
    const loops = lines.flatMap((line, at) => {
      const name = line.match(/^ *for (?:\((?:let|var) )?(\w+) (?:in range|= ).*[:{]$/)?.[1];
      return name ? [{ at, name }] : [];
    });
    if (loops.length === 0) return undefined;
    const { at, name } = dice.pick(loops);
    const words = dice.pick(["trying", "DEBUG at", "checking"]);
    lines.splice(at + 1, 0, lines[at + 1].match(/^ */) + say(program, `"${words}", ${name}`));
    return { ...program, search: lines.join("\n") };
  },
  "own size"(program, dice) {
    return program.start === "literal" ? { ...program, size: dice.pick([5, 6, 7]) } : undefined;
  },
};

/** Makes one harmless change to a program of `styles.mjs`. */
export function harmlessChangeTo(program, dice) {
  for (;;) {
    const change = dice.pick(Object.keys(CHANGES));
    const changed = CHANGES[change](program, dice);
    if (changed) return { ...changed, change };
  }
}
