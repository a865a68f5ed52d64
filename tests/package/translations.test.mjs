// Each language's catalogue keeps up with the English one.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { catalogueOf, gathered, needs, TRANSLATED, TRANSLATIONS } from "../support/catalogues.mjs";

const english = await catalogueOf("en");

/** Fails with the ids or faults in `found`, if there are any. */
function assertNone(found, advice) {
  assert.ok(found.length === 0, `${advice}:\n  ${found.join("\n  ")}`);
}

function without(list, others) {
  return list.filter((item) => !others.includes(item));
}

/** What the code reads in a message: its stress, and each line's indent and tags. */
function marksOf({ text }) {
  return {
    stress: [...new Set(text.match(/<\/?b>/g))],
    indents: text.match(/\n */g),
    tags: text.split("\n").map((line) => line.match(/@[^\t]*/)?.[0]),
  };
}

test("no English message has changed since it was translated", () => {
  const translated = JSON.parse(readFileSync(TRANSLATED, "utf8"));
  assertNone(
    [...english.keys()].filter((id) => english.get(id).fingerprint !== translated[id]),
    "Bring these up to date in each language, then run `node tests/fixtures/translated.mjs`",
  );
});

for (const tag of TRANSLATIONS) {
  const catalogue = await catalogueOf(tag);
  const shared = [...english.keys()].filter((id) => catalogue.has(id));

  describe(`locales/${tag}`, () => {
    test("has every message", () => {
      assertNone(without([...english.keys()], shared), "Translate these");
    });

    test("has no message that nothing uses", () => {
      const helpers = shared.flatMap((id) => gathered(catalogue, id, "references"));
      assertNone(without([...catalogue.keys()], [...shared, ...helpers]), "Remove these");
    });

    test("shows the arguments that English shows, and uses no others", () => {
      // Pseudocode's arguments are the names of variables, for which a plain word may do.
      const wanted = (id) => (id.startsWith("pseudocode-") ? [] : gathered(english, id, "shown"));
      const faults = shared.flatMap((id) => [
        ...without(wanted(id), gathered(catalogue, id, "shown")).map(
          (name) => `${id} leaves out $${name}`,
        ),
        ...without(needs(catalogue, id), needs(english, id)).map(
          (name) => `${id} is not given $${name}`,
        ),
      ]);
      assertNone(faults, "Mend these");
    });

    test("has English's variants, and its own plurals", () => {
      const plurals = new Intl.PluralRules(tag).resolvedOptions().pluralCategories;
      const isFree = (variant) => /^\$fills |\[(one|other)\]/.test(variant);
      const isNumber = (variant) => new RegExp(`\\[(\\d+|${plurals.join("|")})\\]`).test(variant);
      const known = [...english.values()].flatMap(({ variants }) => variants);
      const faults = shared.flatMap((id) => {
        const [wanted, own] = [english, catalogue].map((all) => gathered(all, id, "variants"));
        const missing = without(wanted, own).filter((variant) => !isFree(variant));
        const extra = without(own, known).filter((variant) => !isNumber(variant));
        return [
          ...missing.map((variant) => `${id} lacks ${variant}`),
          ...extra.map((variant) => `${id} can never choose ${variant}`),
        ];
      });
      assertNone(faults, "Mend these");
    });

    test("keeps the stress, and the lines and tags of pseudocode", () => {
      for (const id of shared) {
        assert.deepEqual(marksOf(catalogue.get(id)), marksOf(english.get(id)), id);
      }
    });

    test("leaves no phrase in English", () => {
      const phrases = (id) => english.get(id).text.match(/\b[a-z]{2,}( [a-z]{2,}){2}\b/g) ?? [];
      const isEnglish = (id) => phrases(id).some((words) => catalogue.get(id).text.includes(words));
      assertNone(shared.filter(isEnglish), "Translate these");
    });
  });
}
