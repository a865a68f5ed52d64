// The mistakes that people make, made by machine. This knows nothing of the edits that the lab
// tries, and some of its slips are ones that no single edit undoes.

const KEYWORD =
  /^(and|break|const|continue|def|del|elif|else|false|for|from|function|global|if|in|is|length|let|new|not|null|of|or|return|self|this|true|var|while|yield|False|None|True|Math|int|void|bool|boolean)$/;

/** Lines that only declare, or only close a block. */
const FRAME = /^\s*(def |class |import |function\b|#include|[})\];]*$)|require\(|input\(|\$N/;

/** Each is a pattern, and what a match may become. */
const TYPOS = {
  comparison: [
    [/(?<= )={2,3}(?= )/g, ["!=", ">", "<="]],
    [/(?<= )!==?(?= )/g, ["==", "<"]],
    [/(?<= )<(?= )/g, ["<=", ">"]],
    [/(?<= )<=(?= )/g, ["<", "=="]],
    [/(?<= )>=(?= )/g, [">", "<="]],
    [/(?<= )>(?= )/g, [">=", "<"]],
  ],
  logic: [
    [/ or /g, [" and "]],
    [/ and /g, [" or "]],
    [/ \|\| /g, [" && "]],
    [/ && /g, [" || "]],
    [/(?<!is )\bnot |!(?=[\w(])/g, [""]],
    [/\b[Tt]rue\b/g, [(word) => (word === "True" ? "False" : "false")]],
    [/\b[Ff]alse\b/g, [(word) => (word === "False" ? "True" : "true")]],
  ],
  arithmetic: [
    [/ \+ /g, [" - "]],
    [/ - /g, [" + "]],
    [/ \+= /g, [" = ", " -= "]],
    [/ << /g, [" >> "]],
    [/ \| /g, [" & ", " + "]],
    [/\b(Math\.)?abs(?=\()/g, [""]],
  ],
  "off by one": [
    [/(?<![\w"-])\d+\b/g, [(digits) => Number(digits) + 1, (digits) => Number(digits) - 1]],
    [/ [+-] 1\b/g, [""]],
    [
      /(?<=range\(| < | ={2,3} )[\w.]+(?=[):;])/g,
      [(name) => `${name} - 1`, (name) => `${name} + 1`],
    ],
    [/(?<=range\()\w+(?=\))/g, [(name) => `1, ${name}`]],
  ],
  "lost clause": [
    [/ (or|and|\|\||&&) (?:[^()|&:]|\([^()]*\))+?(?= (or|and|\|\||&&) |[:);])/g, [""]],
  ],
  "lost copy": [
    [/\[:\]|\.(copy|slice)\(\)/g, [""]],
    [/\b(list|copy\.deepcopy)(?=\(\w+\))/g, ["", "tuple"]],
    [/\[\.\.\.\w+\]/g, [(spread) => spread.slice(4, -1)]],
  ],
  "wrong exit": [
    [/\bcontinue\b/g, ["break", "return"]],
    [/\bbreak\b/g, ["continue"]],
    [/\breturn (?=\w)/g, [""]],
    [/\byield( from|\*)? /g, ["", "return "]],
  ],
};

const indentOf = (line) => line.match(/^ */)[0];
const isStatement = (line) => !/[:{,(]$|=>$|^\s*[}.]/.test(line);
const replaced = (text, { index, 0: old }, by) =>
  text.slice(0, index) + by + text.slice(index + old.length);

/** The line after the block that opens on line `at`. */
function endOfBlock(lines, at) {
  let end = at + 1;
  while (indentOf(lines[end] ?? "").length > indentOf(lines[at]).length) end++;
  return lines[end]?.trim() === "}" ? end + 1 : end;
}

/** The variables that are read on a line. */
function namesIn(line) {
  const names = [...line.matchAll(/(?<![\w."]|let |const |var |for )[A-Za-z]\w*\b(?![(."])/g)];
  return names.filter(([name]) => !KEYWORD.test(name));
}

/** Each gives the ways in which line `at` may slip, as `[lines removed, ...lines put in]`. */
const KINDS = {
  ...Object.fromEntries(Object.entries(TYPOS).map(([kind, rules]) => [kind, typos(rules)])),
  "wrong name"(lines, at) {
    const near = lines.slice(Math.max(0, at - 2), at + 1).flatMap(namesIn);
    return namesIn(lines[at]).flatMap((name) =>
      near.map(([other]) => [1, replaced(lines[at], name, other)]),
    );
  },
  "lost line": (lines, at) => (isStatement(lines[at]) ? [[1]] : []),
  "lost block": (lines, at) =>
    /^\s*(for|while|if)\b.*[:{]$/.test(lines[at]) ? [[endOfBlock(lines, at) - at]] : [],
  "lines swapped"(lines, at) {
    const [line, next = ""] = lines.slice(at);
    const isPair = indentOf(line) === indentOf(next) && [line, next].every(isStatement);
    return isPair && next.trim() ? [[2, next, line]] : [];
  },
  "wrong depth"(lines, at) {
    const [line, next = ""] = lines.slice(at);
    if (!isStatement(line) || !line.startsWith("    ")) return [];
    if (!line.endsWith(";")) return [line.slice(4), `    ${line}`].map((moved) => [1, moved]);
    return next.trim() === "}" ? [[2, next, indentOf(next) + line.trim()]] : [];
  },
  "gives up"(lines, at) {
    const line = lines[at];
    const isCall = /\w\(.* \+ 1\b/.test(line) && isStatement(line);
    const end = line.endsWith(";") ? ";" : "";
    return isCall ? ["break", "return"].map((word) => [1, line, indentOf(line) + word + end]) : [];
  },
};

function typos(rules) {
  return (lines, at) =>
    rules.flatMap(([pattern, choices]) =>
      [...lines[at].matchAll(pattern)].flatMap((match) =>
        choices.map((by) => [1, replaced(lines[at], match, by.call ? by(match[0]) : by)]),
      ),
    );
}

/**
 * Makes one slip in Python, or in a language with braces. The result may not parse.
 *
 * @returns {{ text: string, kind: string, lines: number[], lost: string[], growth: number }} with the
 * lines, from 1, that it touched, any that it only took away, and how many longer it made the text
 */
export function slipIn(text, dice) {
  const lines = text.split("\n");
  for (;;) {
    const kind = dice.pick(Object.keys(KINDS));
    const ways = lines.flatMap((line, at) =>
      FRAME.test(line) ? [] : KINDS[kind](lines, at).map((way) => [at, ...way]),
    );
    if (ways.length === 0) continue;
    const [at, removed, ...added] = dice.pick(ways);
    const slipped = lines.toSpliced(at, removed, ...added).join("\n");
    // A missing line can be pointed at from either side.
    const touched = added.length ? added.map((_, index) => at + 1 + index) : [at, at + 1];
    const lost = added.length ? [] : lines.slice(at, at + removed);
    const growth = added.length - removed;
    if (slipped !== text) return { text: slipped, kind, lines: touched, lost, growth };
  }
}

/** Makes one slip after another. The lines of both count as touched. */
export function slipTwiceIn(text, dice) {
  const first = slipIn(text, dice);
  const second = slipIn(first.text, dice);
  const moved = (line) => (line > second.lines[0] ? line + second.growth : line);
  const lines = [...second.lines, ...first.lines.map(moved)];
  return { text: second.text, kind: "two slips", lines, lost: [] };
}
