// Why the selected category is in the graph, and where to read more.

import { html } from "./dom.js";
import { wordList } from "./parts.js";
import { scoreText } from "./scores.js";

// A model's addresses come from its dump, which anyone may have written.
function pageLink(address) {
  const url = URL.parse(address);
  if (!["http:", "https:"].includes(url?.protocol)) return null;
  const site = url.hostname.endsWith(".wikipedia.org") ? "Wikipedia" : url.hostname;
  return html("a", { href: url.href, target: "_blank", rel: "noreferrer" }, `Open on ${site}`);
}

function reason(caption, words, lang) {
  return words.length ? [html("dt", {}, caption), html("dd", {}, wordList(words, lang))] : [];
}

/** `node` is as the figure shows it. Its `terms` and `articles` are in the wiki's language, `own`. */
export function details(node, { parents, children, own }) {
  const standing = node.score === undefined ? "Not a result: a parent" : `Score ${scoreText(node.score)}`;
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", { lang: node.lang, dir: "auto" }, node.title),
      html("span", { class: "muted" }, standing),
      pageLink(node.url),
    ),
    html(
      "dl",
      {},
      reason("Words that weighed most", node.terms ?? [], own),
      reason("Its nearest articles", node.articles ?? [], own),
      reason("Part of", parents, node.lang),
      reason("Parent of", children, node.lang),
    ),
  ];
}
