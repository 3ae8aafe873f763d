// A categorization on screen: the figure, its language, the selected category, and saving.

import { details } from "./details.js";
import { html, svg } from "./dom.js";
import { drawFigure } from "./figure.js";
import { languageSwitch } from "./language-switch.js";
import { languageName } from "./languages.js";
import { scoreText, shade } from "./scores.js";

const LEGEND_SCORES = [0, 0.05, 0.25, 0.5, 1];

function legend() {
  const swatch = (looks) =>
    svg("svg", { width: 18, height: 12 }, svg("rect", { x: 0.5, y: 0.5, width: 17, height: 11, ...looks }));
  return [
    html(
      "span",
      {},
      "Score 0",
      LEGEND_SCORES.map((score) => swatch({ fill: shade(score).fill })),
      "1",
    ),
    html("span", {}, swatch({ fill: "none", stroke: "currentColor", "stroke-dasharray": "3 2" }), "Parent"),
    html("span", {}, "General above specific. Select a category to see why."),
  ];
}

export class GraphView {
  #graph;
  #language;
  #selected = 0;
  #sheet = html("div", { class: "sheet", role: "group", "aria-label": "Category graph" });
  #untranslated = html("p", { class: "muted untranslated", "aria-live": "polite" });
  #details = html("section", { class: "details", "aria-label": "Selected category", "aria-live": "polite" });

  /** Opens in the `wanted` language, if any category has a title in it. */
  constructor(graph, wanted, onLanguage) {
    const others = [...new Set(graph.nodes.flatMap((node) => Object.keys(node.translations)))];
    this.#graph = graph;
    this.#language = others.includes(wanted) ? wanted : graph.language;
    const onChoose = (code) => {
      this.#language = code;
      this.#draw();
      onLanguage(code === graph.language ? null : code);
    };
    this.element = html(
      "div",
      {},
      html(
        "div",
        { class: "toolbar" },
        languageSwitch({ own: graph.language, others, current: this.#language, onChoose }),
        html("button", { click: () => this.#save() }, "Save as SVG"),
      ),
      html("figure", {}, this.#sheet, html("figcaption", { class: "muted" }, legend())),
      this.#untranslated,
      this.#details,
    );
    this.#drawAtEachWidth();
  }

  get #nodes() {
    const { nodes, language: own } = this.#graph;
    return nodes.map((node) => {
      if (this.#language === own) return { ...node, lang: own };
      const translation = node.translations[this.#language];
      return {
        ...node,
        ...translation,
        lang: translation ? this.#language : own,
        untranslated: !translation,
      };
    });
  }

  #drawAtEachWidth() {
    let drawnAt = 0;
    new ResizeObserver(() => {
      const width = this.#sheet.clientWidth;
      if (!width || width === drawnAt) return;
      drawnAt = width;
      // Drawing changes the height, which an observer must not do to what it observes.
      requestAnimationFrame(() => this.#draw());
    }).observe(this.#sheet);
  }

  #draw() {
    const nodes = this.#nodes;
    const hadFocus = this.#sheet.contains(document.activeElement);
    this.#sheet.replaceChildren(drawFigure(nodes, this.#graph.links, this.#sheet.clientWidth));
    this.#boxes.forEach((box, index) => this.#makeSelectable(box, nodes[index], index));
    this.#select(this.#selected, hadFocus);
    this.#centre(this.#boxes[this.#selected]);
    const missing = nodes.filter((node) => node.untranslated).length;
    this.#untranslated.textContent = missing
      ? `In italics: ${missing} of ${nodes.length} with no link to ${languageName(this.#language)}.`
      : "";
  }

  get #boxes() {
    return [...this.#sheet.querySelectorAll(".node")];
  }

  #makeSelectable(box, { title, score }, index) {
    box.setAttribute("role", "button");
    box.setAttribute("aria-label", `${title}, ${score === undefined ? "parent" : scoreText(score)}`);
    box.addEventListener("click", () => this.#select(index, true));
    box.addEventListener("keydown", (event) => {
      const count = this.#graph.nodes.length;
      const [next, previous] = [(index + 1) % count, (index + count - 1) % count];
      const moves = { ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous };
      const target = { ...moves, Home: 0, End: count - 1, Enter: index, " ": index }[event.key];
      if (target === undefined || event.altKey) return;
      event.preventDefault();
      this.#select(target, true);
    });
  }

  #select(selected, focus) {
    this.#selected = selected;
    this.#boxes.forEach((box, index) => {
      box.setAttribute("aria-pressed", index === selected);
      box.setAttribute("tabindex", index === selected ? 0 : -1);
    });
    if (focus) this.#boxes[selected].focus();
    const nodes = this.#nodes;
    const { links, language: own } = this.#graph;
    const asDrawn = new Map(this.#graph.nodes.map(({ title }, index) => [title, nodes[index].title]));
    const parents = nodes[selected].parents.map((title) => asDrawn.get(title) ?? title);
    const children = links.filter((link) => link.parent === selected).map((link) => nodes[link.child].title);
    this.#details.replaceChildren(...details(nodes[selected], { parents, children, own }));
  }

  // Sideways only: scrollIntoView would move the page too.
  #centre(box) {
    const middle = (element) => {
      const { left, right } = element.getBoundingClientRect();
      return (left + right) / 2;
    };
    this.#sheet.scrollLeft += middle(box) - middle(this.#sheet);
  }

  #save() {
    // Drawn afresh, so that the file is the same whatever the screen's width and the selection.
    const figure = drawFigure(this.#nodes, this.#graph.links, Infinity);
    const file = new Blob([new XMLSerializer().serializeToString(figure)], { type: "image/svg+xml" });
    const href = URL.createObjectURL(file);
    html("a", { href, download: `categories-${this.#language}.svg` }).click();
    URL.revokeObjectURL(href);
  }
}
