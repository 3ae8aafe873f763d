// The HTTP API. Addresses are relative, so that the page works behind a path prefix.

async function request(path, options) {
  const response = await fetch(path, options).catch(() => {
    throw new Error("The server could not be reached.");
  });
  if (response.ok) return response.json();
  // A proxy's errors are not problem documents.
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.detail ?? `The server answered with status ${response.status}.`);
}

// A file goes as its bytes, for the server to find their encoding.
async function post(path, source, fields, signal) {
  const send = (address, type, body) =>
    request(address, { method: "POST", headers: { "Content-Type": type }, body, signal });
  if (typeof source === "string") {
    return send(path, "application/json", JSON.stringify({ text: source, ...fields }));
  }
  const bytes = await source.arrayBuffer().catch(() => {
    throw new Error(
      `${source.name} could not be read. It is a folder, or it has changed since it was opened.`,
    );
  });
  const type = source.type.includes("html") ? "text/html" : "application/octet-stream";
  return send(`${path}?${new URLSearchParams(fields)}`, type, bytes);
}

export const listModels = () => request("models");

export const categorize = (source, fields, signal) => post("categorize", source, fields, signal);

export const classify = (source, fields, signal) => post("classify", source, fields, signal);

export function lookUpCategory(model, title, signal) {
  const path = ["models", model, "categories", title].map(encodeURIComponent).join("/");
  return request(`${path}?limit=0`, { signal }); // Without its children.
}
