// The Classify tab.

import { classify } from "./api.js";
import { html } from "./dom.js";
import { examplesIn } from "./examples.js";
import { languageName } from "./languages.js";
import { counted, field, notice, wordList } from "./parts.js";
import { Workspace } from "./workspace.js";

const LABELS = 5;

function percentage(share) {
  if (share < 0.005) return "<1%";
  return share >= 0.995 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

function bar(name, share) {
  return html(
    "div",
    { class: "bar" },
    html("bdi", {}, name),
    html("meter", { value: share, "aria-label": name }),
    html("span", {}, percentage(share)),
  );
}

function titled(heading, explanation, items) {
  return html(
    "section",
    { class: "ranking", "aria-label": heading },
    html("h2", {}, heading),
    html("p", { class: "muted" }, explanation),
    html(
      "ol",
      {},
      items.map((parts) => html("li", {}, parts)),
    ),
  );
}

function classification({ labels, concepts }, language) {
  const best = html("bdi", {}, labels[0].label);
  return html(
    "div",
    {},
    titled(
      "Labels",
      "The probability that the text belongs to each class.",
      labels.map(({ label, score }) => bar(label, score)),
    ),
    concepts.length > 0 &&
      titled(
        "Concepts",
        [
          "Groups of words, and their share of the evidence for “",
          best,
          "”. The text's own words come first.",
        ],
        concepts.map(({ id, weight, words }) => [bar(`Concept ${id}`, weight), wordList(words, language)]),
      ),
  );
}

export function setUpClassify(panel, classifiers) {
  if (!classifiers.length) return panel.append(notice("No classifier yet", "Train one with rubrique train."));
  const menu = html(
    "select",
    {},
    classifiers.map(({ name, language }) => new Option(`${name} (${languageName(language)})`, name)),
  );
  const chosen = () => classifiers[menu.selectedIndex];
  const workspace = new Workspace(panel, {
    verb: "Classify",
    options: [field("Classifier", menu)],
    welcome: notice(
      "Which class is it?",
      "Give a text, to see its likeliest labels and the words that decided.",
    ),
    async answer(source, signal) {
      const { name, language } = chosen();
      const answer = await classify(source, { classifier: name, limit: LABELS }, signal);
      return {
        summary: `${counted(answer.labels.length, "label", "labels")} from ${answer.classifier}`,
        view: classification(answer, language),
      };
    },
  });
  const offerExamples = () => workspace.offer(examplesIn([chosen().language]));
  menu.addEventListener("change", offerExamples);
  offerExamples();
}
