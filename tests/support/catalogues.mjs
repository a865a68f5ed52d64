// The message catalogues, as the tests compare them.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { FluentSerializer, Message, Visitor } from "@fluent/syntax";
import { languages, messagesOf } from "../../tools/bundle/locales.mjs";

/** The tag of each language other than English. */
export const TRANSLATIONS = (await languages()).filter((tag) => tag !== "en");

/** Each English message's fingerprint, as it was when it was last translated. */
export const TRANSLATED = new URL("../fixtures/translated.json", import.meta.url);

/** Rust adds this argument to every message. */
const ALWAYS_GIVEN = "fills";

function entryOf({ id, value }) {
  const source = new FluentSerializer().serializeEntry(new Message(id, value));
  const fingerprint = createHash("sha256").update(source).digest("hex").slice(0, 8);
  const entry = { shown: [], selectors: [], variants: [], references: [], text: "", fingerprint };
  const visitor = Object.assign(new Visitor(), {
    visitVariableReference: ({ id }) => entry.shown.push(id.name),
    visitMessageReference: ({ id }) => entry.references.push(id.name),
    visitTermReference: ({ id }) => assert.fail(`make the term -${id.name} a message`),
    visitTextElement: ({ value }) => (entry.text += `${value}\t`),
    visitSelectExpression({ selector, variants }) {
      const { name } = selector.id;
      if (name !== ALWAYS_GIVEN) entry.selectors.push(name);
      for (const { key, value } of variants) {
        entry.variants.push(`$${name} [${key.name ?? key.value}]`);
        visitor.visit(value);
      }
    },
  });
  visitor.visit(value);
  return entry;
}

/**
 * A language's messages by id. Each has the arguments that it shows, its selectors and their
 * variants, the messages that it refers to, and its own text, with a tab wherever that is broken.
 */
export async function catalogueOf(tag) {
  const catalogue = new Map();
  for (const message of await messagesOf(tag)) {
    assert.ok(!catalogue.has(message.id.name), `${tag} has ${message.id.name} twice`);
    catalogue.set(message.id.name, entryOf(message));
  }
  return catalogue;
}

/** What a message, and the messages that it refers to, have in these lists. */
export function gathered(catalogue, id, ...lists) {
  const entry = catalogue.get(id);
  assert.ok(entry, `there is no message ${id}`);
  const inherited = entry.references.flatMap((other) => gathered(catalogue, other, ...lists));
  return [...new Set([...lists.flatMap((list) => entry[list]), ...inherited])].sort();
}

/** The arguments that the code must give a message. */
export function needs(catalogue, id) {
  return gathered(catalogue, id, "shown", "selectors");
}
