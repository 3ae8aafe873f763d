// One tab's two halves: the form that takes a text or a file, and the answer or the error beside it.

import { html } from "./dom.js";

export class Workspace {
  #form;
  #outcome;
  #answer;
  #file = null;
  #pending = new AbortController();

  /** `answer(source, signal)` takes a string or a File, and resolves to a `summary` and a `view`. */
  constructor(panel, { verb, options, welcome, answer }) {
    panel.append(document.getElementById("workspace").content.cloneNode(true));
    this.#form = panel.querySelector("form");
    this.#outcome = panel.querySelector(".outcome");
    this.#answer = answer;
    this.#form.elements.run.textContent = verb;
    this.#form.querySelector(".options").append(...options);
    this.#show({ view: welcome });
    this.#listen();
    this.#acceptDrops(panel);
  }

  offer(examples, beforeRunning = () => {}) {
    const buttons = examples.map(({ title, text, language }) => {
      const click = () => {
        this.#attach(null);
        this.#form.elements.text.value = text;
        beforeRunning();
        this.#submit();
      };
      return html("button", { type: "button", lang: language, click }, title);
    });
    this.#form.querySelector(".chips").replaceChildren(...buttons);
    this.#form.querySelector(".examples").hidden = !examples.length;
  }

  get #source() {
    return this.#file ?? this.#form.elements.text.value.trim();
  }

  #listen() {
    const { text, file, browse, detach } = this.#form.elements;
    this.#form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#submit();
    });
    this.#form.querySelector(".options").addEventListener("change", () => this.#source && this.#run());
    text.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) this.#submit();
    });
    text.addEventListener("input", () => this.#attach(null));
    browse.addEventListener("click", () => file.click());
    file.addEventListener("change", () => {
      this.#open([...file.files]);
      file.value = ""; // Or choosing the same file again would raise no event.
    });
    detach.addEventListener("click", () => {
      this.#attach(null);
      text.focus();
    });
  }

  // The whole window takes the drop: a near miss would make the browser leave the page for the file.
  #acceptDrops(panel) {
    for (const type of ["dragover", "dragleave", "drop"]) {
      addEventListener(type, (event) => {
        if (panel.hidden || !event.dataTransfer.types.includes("Files")) return;
        event.preventDefault();
        this.#form.classList.toggle("dropping", type === "dragover");
        if (type === "drop") this.#open([...event.dataTransfer.files]);
      });
    }
  }

  #open(files) {
    if (files.length !== 1) return this.#refuse("Drop one file at a time.");
    this.#form.elements.text.value = "";
    this.#attach(files[0]);
    this.#submit();
  }

  #attach(file) {
    this.#file = file;
    this.#form.querySelector(".attachment").hidden = !file;
    this.#form.querySelector(".attachment bdi").textContent = file?.name ?? "";
  }

  async #submit() {
    if (!this.#source) {
      this.#form.elements.text.focus();
      return this.#refuse("There is no text yet. Paste one, or open a file.");
    }
    await this.#run();
    // On a phone the answer is below the form, out of sight.
    if (this.#outcome.offsetTop > this.#form.offsetTop) {
      this.#outcome.scrollIntoView();
      // In a deep graph, the best result is far down.
      this.#outcome.querySelector(".node[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    }
  }

  async #run() {
    this.#pending.abort();
    const { signal } = (this.#pending = new AbortController());
    this.#outcome.classList.add("busy");
    this.#outcome.querySelector(".status").textContent = "Working…";
    const outcome = await this.#answer(this.#source, signal).catch((error) => ({ error: error.message }));
    if (!signal.aborted) this.#show(outcome);
  }

  #refuse(error) {
    this.#pending.abort();
    this.#show({ error });
  }

  #show({ summary = "", error = "", view = "" }) {
    this.#outcome.classList.remove("busy");
    this.#outcome.querySelector(".status").textContent = summary;
    this.#outcome.querySelector(".error").textContent = error;
    this.#outcome.querySelector(".result").replaceChildren(view);
  }
}
