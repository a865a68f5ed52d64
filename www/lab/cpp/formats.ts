// On a 64-bit computer, `printf` prints a whole number whatever width its format gives it. Here a
// wrong width would shift every later argument, so each is converted to the width that is read.

import type { Rewriter } from "./instrument";
import { bare, isCall, type Node, nameOf, typeText } from "./tree";

const CONVERSION = /%[-+ #0']*(\*|\d*)(?:\.(\*|\d*))?(hh|h|ll|l|j|z|t|L)?([a-zA-Z%])/g;
const WHOLE = /^(unsigned )?(int|long|long long)$/;

export function fitToFormat(call: Node, rewriter: Rewriter): void {
  if (!isCall(call) || call.isFromMacro || !/^(f|s|sn)?printf$/.test(nameOf(call.children[0])))
    return;
  const place = call.children.findIndex((each) => bare(each).kind === "StringLiteral");
  const format = call.children[place];
  if (!format) return;
  const given = call.children.slice(place + 1);
  for (const [, width, precision, length, letter = ""] of String(bare(format).value).matchAll(
    CONVERSION,
  )) {
    if (letter === "%") continue;
    for (const each of [width, precision]) if (each === "*") given.shift();
    const argument = given.shift();
    if (!argument || !"diuxXoc".includes(letter) || !WHOLE.test(typeText(argument))) continue;
    const isWide = length === "ll" || length === "j";
    if (isWide === typeText(argument).endsWith("long long")) continue;
    rewriter.wrap(argument.start, argument.end, isWide ? "(long long)(" : "(__lab_int)(", ")");
  }
}
