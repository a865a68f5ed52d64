// What the monkey can do to an element.
//
// An action takes the element and the dice, and gives a deed: its description and a function that
// does it. The description is logged first, so it is there even if the deed throws.

import { KEYS, LANDMARKS, NONSENSE, OPTIONS, PASTES, POSITIONS } from "./values.mjs";

const BUBBLING = { bubbles: true, composed: true, cancelable: true };

const show = (value) => (typeof value === "number" ? String(value) : JSON.stringify(value));
const mostly = (dice, values) => dice.pick(dice.chance(0.9) ? values : NONSENSE);
const findAll = (element, selector) => [...element.shadowRoot.querySelectorAll(selector)];

export function callMethod(element, dice) {
  const [name, ...values] = dice.pick([
    ...["play", "pause", "reset", "step", "step", "back", "toSVG"].map((name) => [name]),
    ["seek", mostly(dice, POSITIONS)],
    ["seek", dice.below(3000)],
    ["skip", mostly(dice, LANDMARKS), mostly(dice, [1, -1])],
    ["seekSolution", mostly(dice, [1, 2, 47, 1e9])],
  ]);
  return [`${name}(${values.map(show)})`, () => element[name](...values)];
}

function setOption(element, dice) {
  // These three change the most, so they get half of the turns.
  const name = dice.pick(dice.chance(0.5) ? ["mode", "size", "algorithm"] : Object.keys(OPTIONS));
  const value = dice.chance(0.1) ? null : mostly(dice, OPTIONS[name]);
  if (value === null || dice.chance(0.5)) {
    return [`${name} = ${show(value)}`, () => Reflect.set(element, name, value)];
  }
  return [`setAttribute("${name}", ${show(value)})`, () => element.setAttribute(name, value)];
}

function useControl(element, dice) {
  const control = dice.pick(findAll(element, "[data-action]"));
  if (!control) return null;
  const name = `"${control.ariaLabel ?? control.textContent}"`;
  if (!control.matches("select, textarea, input:not([type=checkbox])")) {
    return [`click ${name}`, () => control.click()];
  }
  const value = valueFor(control, dice);
  const enter = () => {
    control.focus({ preventScroll: true });
    control.value = value;
    for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, BUBBLING));
  };
  return [`enter ${show(value)} in ${name}`, enter];
}

function valueFor(field, dice) {
  if (field.matches("select")) return dice.pick(field.options).value;
  if (field.matches("[type=range]")) return dice.below(Number(field.max) + 1);
  return mostly(dice, field.matches("textarea") ? PASTES : POSITIONS);
}

function pressKey(element, dice) {
  const target = dice.pick(findAll(element, "[tabindex], button.primary"));
  const key = dice.pick(KEYS);
  const press = () => {
    target.focus({ preventScroll: true });
    target.dispatchEvent(new KeyboardEvent("keydown", { ...BUBBLING, key }));
  };
  return [`press "${key}" on ${target.dataset.keys ?? target.className}`, press];
}

function point(element, dice) {
  const canvases = findAll(element, "canvas");
  const index = dice.below(canvases.length);
  const canvas = canvases[index];
  if (!canvas) return null;
  const types = dice.pick([
    ["pointerdown", "click"],
    ["pointerdown", "click"],
    ["pointerdown", "pointermove"],
    ["pointermove"],
    ["pointerout"],
    ["wheel"],
  ]);
  const spots = types.map(() => [dice.fraction(), dice.fraction()]);
  const held = { ...BUBBLING, buttons: 1, ctrlKey: true, deltaY: dice.below(200) - 150 };
  const fire = (type, turn) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    const at = { clientX: x + width * spots[turn][0], clientY: y + height * spots[turn][1] };
    const Kind = type === "wheel" ? WheelEvent : PointerEvent;
    canvas.dispatchEvent(new Kind(type, { ...held, ...at }));
  };
  return [`${types} on canvas ${index} at ${show(spots)}`, () => types.forEach(fire)];
}

function rearrange(element, dice) {
  const width = dice.pick([0, 1, 120, 360, 600, 1200]);
  return dice.pick([
    ["move to the top", () => document.body.prepend(element)],
    ["move to the bottom", () => document.body.append(element)],
    ["remove", () => element.remove()],
    ["hide", () => Object.assign(element.style, { display: "none" })],
    [`make ${width} px wide`, () => Object.assign(element.style, { width: `${width}px` })],
  ]);
}

/** Left to chance, an element would spend most of its time out of sight or showing an alert. */
export function restore(element, option) {
  const mend = () => {
    if (option) element.removeAttribute(option);
    if (!element.isConnected) document.body.prepend(element);
    element.style.display = "";
  };
  return [`put back${option ? `, without ${option}` : ""}`, mend];
}

export function setMode(element, mode) {
  return [`mode = "${mode}"`, () => Object.assign(element, { mode })];
}

/** Each appears as often as it should be picked. */
export const ACTIONS = [
  ...Array(5).fill(callMethod),
  ...Array(5).fill(useControl),
  ...Array(4).fill(setOption),
  ...Array(3).fill(pressKey),
  ...Array(3).fill(point),
  rearrange,
];
