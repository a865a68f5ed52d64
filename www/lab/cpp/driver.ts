// A `main` that calls one of the program's functions, as LeetCode's does.

import type { Call } from "../protocol";
import { type Definition, isLeetCodeOutput } from "./program";
import { type Node, parametersOf, typeText } from "./tree";
import type { Variables } from "./variables";

/** The names of the driver's slots. */
export const [RETURNED, RETURNED_LENGTH] = ["(returned)", "returnSize"];

const NUMBER = /^(const )?(unsigned|signed|short|int|long|size_t| )+&?$/;

/** Only numbers can be passed, as the room that a C array needs cannot be told from its type. */
export function canCall({ node, maker }: Definition, call: Call): boolean {
  const fits = (routine: Node | undefined, given: unknown[]): boolean => {
    const parameters = routine
      ? parametersOf(routine).filter((each) => !isLeetCodeOutput(each))
      : [];
    const isGiven = (each: Node, place: number): boolean =>
      place < given.length
        ? typeof given[place] === "number" && NUMBER.test(typeText(each))
        : Boolean(each.init);
    return parameters.every(isGiven);
  };
  return fits(node, call.arguments) && fits(maker, call.constructor);
}

export interface Entry extends Definition {
  call: Call;
}

/** `__lab_argument` gives the constructor's arguments, and then the function's. */
export function driverOf({ node, owner, maker, call }: Entry, variables: Variables): string {
  const lines: string[] = [];
  const keep = (name: string, type: string, path: string): void => {
    lines.push(
      variables.binding(
        variables.declare(`driver ${name}`, type, { name, isOfDriver: true }),
        path,
      ),
    );
  };
  let count = 0;
  const argumentsOf = (routine: Node | undefined, given: number): string[] => {
    const parameters = routine ? parametersOf(routine) : [];
    const passed = parameters.filter((each, place) => place < given || isLeetCodeOutput(each));
    return passed.map((parameter) => {
      const name = `__lab_given${lines.length}`;
      if (!isLeetCodeOutput(parameter)) {
        lines.push(`__lab_int ${name}=__lab_argument(${count++});`);
        return name;
      }
      lines.push(`__lab_int ${parameter.name === RETURNED_LENGTH ? "" : "*"}${name}=0;`);
      if (parameter.name === RETURNED_LENGTH) keep(RETURNED_LENGTH, "int", name);
      return `&${name}`;
    });
  };

  if (owner) {
    lines.push(
      `auto &__lab_object=*new ${owner.name}(${argumentsOf(maker, call.constructor.length)});`,
    );
    keep("this", owner.name ?? "", "__lab_object");
  }
  const expression = `${owner ? "__lab_object." : ""}${node.name}(${argumentsOf(node, call.arguments.length)})`;
  const result = typeText(node).replace(/\s*\([^()]*\)[^()]*$/, "");
  if (result === "void") {
    lines.push(`${expression};`);
  } else {
    lines.push(`__auto_type __lab_returned=${expression};`);
    keep(RETURNED, result, "__lab_returned");
  }
  return `__lab_int main(void){__lab_start();while(__lab_next_call()){${lines.join("")}__lab_called();}return 0;}`;
}
