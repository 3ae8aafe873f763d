import { listModels } from "./api.js";
import { setUpCategorize } from "./categorize.js";
import { setUpClassify } from "./classify.js";
import { setUpTabs } from "./tabs.js";

const failure = document.getElementById("failure");

setUpTabs(document.querySelector("[role=tablist]"));
try {
  const { models, classifiers, damaged } = await listModels();
  setUpCategorize(document.getElementById("categorize"), models);
  setUpClassify(document.getElementById("classify"), classifiers);
  failure.textContent = damaged.map(({ name, detail }) => `${name} cannot be used. ${detail}`).join("\n");
} catch (error) {
  failure.textContent = `The models could not be listed. ${error.message}`;
}
