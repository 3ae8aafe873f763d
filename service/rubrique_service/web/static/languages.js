// Names for Wikipedia's language codes, and which of them to offer first.

import names from "./language-names.json" with { type: "json" };

const WIDELY_READ = ["en", "fr", "de", "es", "ar", "zh", "ru", "ja"];

export const primaryCode = (tag) => tag.split("-")[0];

export const languageName = (code) => names[code] ?? code;

export function byName(codes) {
  const nameless = (code) => !(code in names);
  return codes.toSorted(
    (one, other) => nameless(one) - nameless(other) || languageName(one).localeCompare(languageName(other)),
  );
}

/** The reader's own languages first, then widely read ones, then the rest. */
export function byPreference(codes) {
  const order = new Set([...navigator.languages.map(primaryCode), ...WIDELY_READ, ...byName(codes)]);
  return [...order].filter((code) => codes.includes(code));
}
