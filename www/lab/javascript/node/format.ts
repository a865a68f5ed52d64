// Prints values much as Node does, but with nothing left out and each list on one line.

const MOST_DEPTH = 5;

/** What `console.log` prints for these arguments, without the line's end. */
export function format(...values: unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== "string" || rest.length === 0) return values.map(plain).join(" ");
  const filled = first.replace(/%[sdifjoOc%]/g, (mark) => {
    if (mark === "%%") return "%";
    if (rest.length === 0) return mark;
    const value = rest.shift();
    if (mark === "%j") return JSON.stringify(value);
    if (mark === "%i") return String(Math.trunc(Number(value)));
    return mark === "%c" ? "" : plain(value);
  });
  return [filled, ...rest.map(plain)].join(" ");
}

function plain(value: unknown): string {
  return typeof value === "string" ? value : inspect(value);
}

export function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value === "function") return "[Function]";
  if (typeof value !== "object" || value === null || value instanceof Error) return String(value);
  if (depth > MOST_DEPTH || value === globalThis) return "[Object]";
  const inner = (each: unknown): string => inspect(each, depth + 1);
  if (Symbol.iterator in value && !(value instanceof Map) && !("next" in value)) {
    const items = Array.from(value as Iterable<unknown>, inner);
    if (!items.some((item) => item.startsWith("["))) return `[${items.join(", ")}]`;
    const indent = "  ".repeat(depth);
    return `[\n${items.map((item) => `${indent}  ${item}`).join(",\n")}\n${indent}]`;
  }
  const fields = value instanceof Map ? [...value] : Object.entries(value);
  return `{ ${fields.map(([name, each]) => `${name}: ${inner(each)}`).join(", ")} }`;
}
