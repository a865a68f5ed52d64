// Java's library, as a translated program sees it under the name `$`.

import { Arrays, at, newArray, store } from "./arrays";
import * as classes from "./classes";
import { each, eachPresent, IterableMethods, IteratorMethods } from "./collection";
import { DecimalFormat } from "./format";
import { Comparators } from "./functions";
import { run, unsupported } from "./host";
import { BufferedPrinter, Reader, Scanner } from "./io";
import * as lists from "./lists";
import * as maps from "./maps";
import * as numbers from "./numbers";
import { array, compare, computed, ObjectMethods, present, same, text } from "./objects";
import { Random } from "./random";
import * as streams from "./streams";
import * as strings from "./strings";
import * as utilities from "./utilities";

export const library = {
  // What the language itself needs.
  ...{ array, at, newArray, store, each, eachPresent, computed, present, same, text, unsupported },
  ...classes,
  ...numbers.arithmetic,
  goOn: () => run.host.goOn(),

  // The classes of declarations.java. Some have another name here, as JavaScript has taken theirs.
  ...lists,
  ...maps,
  ...numbers,
  ...streams,
  ...strings,
  ...utilities,
  Boolean: numbers.BooleanMethods,
  BufferedInputStream: Reader,
  BufferedOutputStream: BufferedPrinter,
  BufferedReader: Reader,
  BufferedWriter: BufferedPrinter,
  Arrays,
  Collection: { over: streams.Stream.over },
  Comparable: { compareTo: compare },
  Comparator: Comparators,
  Date: utilities.JavaDate,
  DecimalFormat,
  Enum: classes.EnumMethods,
  InputStreamReader: Reader,
  IntStream: streams.Stream,
  Iterable: IterableMethods,
  Iterator: IteratorMethods,
  Map: maps.JavaMap,
  Math: Object.assign(numbers.MathMethods, { random: () => run.host.random() }),
  Number: numbers.NumberMethods,
  Object: ObjectMethods,
  OutputStreamWriter: BufferedPrinter,
  PrintWriter: BufferedPrinter,
  Random,
  Scanner,
  SecureRandom: Random,
  Set: maps.JavaSet,
  String: strings.StringMethods,
  ThreadLocalRandom: Random,
};
