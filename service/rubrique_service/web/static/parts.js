// Small pieces that both tabs show.

import { html } from "./dom.js";

export function field(caption, control) {
  return html("label", { class: "field" }, html("span", { class: "caption" }, caption), control);
}

export function notice(heading, advice) {
  return html("div", { class: "notice" }, html("h2", {}, heading), html("p", {}, advice));
}

export function wordList(words, lang) {
  return html(
    "ul",
    { class: "words", lang },
    words.map((word) => html("li", { dir: "auto" }, word)),
  );
}

export function counted(count, one, many) {
  return `${count} ${count === 1 ? one : many}`;
}
