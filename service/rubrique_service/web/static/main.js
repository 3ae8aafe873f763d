import { listModels } from "./api.js";
import { followBuild } from "./building.js";
import { setUpCategorize } from "./categorize.js";
import { setUpClassify } from "./classify.js";
import { setUpTabs } from "./tabs.js";

const failure = document.getElementById("failure");

setUpTabs(document.querySelector("[role=tablist]"));
try {
  const listing = await listModels();
  const { models, classifiers, damaged } = listing;
  const offerModels = setUpCategorize(document.getElementById("categorize"), models);
  setUpClassify(document.getElementById("classify"), classifiers);
  failure.textContent = damaged.map(({ name, detail }) => `${name} cannot be used. ${detail}`).join("\n");
  if (listing.building) followBuild(document.getElementById("building"), listing).then(offerModels);
} catch (error) {
  failure.textContent = `The models could not be listed. ${error.message}`;
}
