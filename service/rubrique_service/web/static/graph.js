// The graph to draw for an answer. Results are often few and unconnected, so their parents join them.

import { lookUpCategory } from "./api.js";

// A category of a large wiki can have dozens, which would bury the results.
const PARENTS_ADDED_EACH = 3;

function titlesToDraw(categories) {
  const titles = new Set(categories.map(({ title }) => title));
  const named = categories.flatMap(({ parents }) => parents);
  const childCount = (title) => named.filter((parent) => parent === title).length;
  for (const { parents } of categories) {
    const missing = parents.filter((parent) => !titles.has(parent));
    missing.sort((one, other) => childCount(other) - childCount(one));
    for (const parent of missing.slice(0, PARENTS_ADDED_EACH)) titles.add(parent);
  }
  return [...titles];
}

/** The results come first, best first. An added parent has no score. `links` join positions in `nodes`. */
export async function graphOf({ categories }, model, signal) {
  const titles = titlesToDraw(categories);
  const nodes = await Promise.all(
    titles.map(async (title, index) => {
      const { url, parents, translations } = await lookUpCategory(model.name, title, signal);
      return { ...categories[index], title, url, parents, translations };
    }),
  );
  const links = nodes.flatMap(({ parents }, child) =>
    parents.map((title) => ({ parent: titles.indexOf(title), child })).filter(({ parent }) => parent >= 0),
  );
  return { language: model.language, nodes, links };
}
