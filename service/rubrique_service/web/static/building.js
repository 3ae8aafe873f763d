// The progress of `rubrique serve --download`.

import { listModels } from "./api.js";
import { html } from "./dom.js";

const POLL_MILLISECONDS = 1000;

// Resolves with the models once the build has ended.
export async function followBuild(banner, listing) {
  while (listing.building && !listing.building.error) {
    const { name, stage, share } = listing.building;
    banner.replaceChildren(
      `Building the model ${name}. ${stage} `,
      html("progress", { value: share, "aria-label": stage }),
    );
    await new Promise((resume) => setTimeout(resume, POLL_MILLISECONDS));
    listing = await listModels().catch(() => listing); // The server may be restarting.
  }
  const failed = listing.building;
  banner.textContent = failed ? `${failed.name} was not built. ${failed.error}` : "The new model is ready.";
  return listing.models;
}
