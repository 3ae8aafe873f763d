// The Categorize tab.

import { categorize, listModels } from "./api.js";
import { html } from "./dom.js";
import { examplesIn } from "./examples.js";
import { GraphView } from "./graph-view.js";
import { graphOf } from "./graph.js";
import { languageName } from "./languages.js";
import { counted, field, notice } from "./parts.js";
import { Workspace } from "./workspace.js";

function nothingFound(filtered) {
  const advice = "Try a longer text, in the model's language";
  return notice("No category fits", filtered ? `${advice}, or show the weak results.` : `${advice}.`);
}

function summary({ categories, model: dump, notice: remark }, model) {
  const found = counted(categories.length, "category", "categories");
  return `${found} from ${dump} (${languageName(model.language)}). ${remark?.replaceAll("`", "") ?? ""}`;
}

// Returns the function that puts other models in the menu.
export function setUpCategorize(panel, models) {
  const menu = html("select", {});
  const weak = html("input", { type: "checkbox" });
  let graphLanguage = null;

  async function modelNamed(name) {
    const named = (model) => model.name === name;
    // The server may have gained the model since the page was loaded.
    return models.find(named) ?? (await listModels()).models.find(named);
  }

  const workspace = new Workspace(panel, {
    verb: "Categorize",
    options: [field("Model", menu), html("label", { class: "check" }, weak, "Show weak results")],
    welcome: notice("What is this text about?", "Give a text, to see its Wikipedia categories as a graph."),
    async answer(source, signal) {
      const filter = !weak.checked;
      const answer = await categorize(
        source,
        { filter, ...(menu.value && { language: menu.value }) },
        signal,
      );
      const model = await modelNamed(answer.language);
      if (!answer.categories.length) return { summary: summary(answer, model), view: nothingFound(filter) };
      const graph = await graphOf(answer, model, signal);
      const view = new GraphView(graph, graphLanguage, (code) => (graphLanguage = code));
      return { summary: summary(answer, model), view: view.element };
    },
  });

  function offerModels(offered) {
    const chosen = menu.value;
    models = offered;
    menu.replaceChildren(
      new Option("Detect the language", ""),
      ...models.map(({ name, language }) => new Option(`${languageName(language)} (${name})`, name)),
    );
    if (models.some(({ name }) => name === chosen)) menu.value = chosen;
    workspace.offer(examplesIn(models.map(({ language }) => language)), () => (menu.value = ""));
  }

  offerModels(models);
  return offerModels;
}
