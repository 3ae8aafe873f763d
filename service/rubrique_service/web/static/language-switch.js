// Buttons for the likeliest languages, and a menu for the others.

import { html } from "./dom.js";
import { byName, byPreference, languageName } from "./languages.js";

const BUTTONS = 5;

export function languageSwitch({ own, others, current, onChoose }) {
  const codes = [...new Set([own, ...byPreference(others)])];
  const buttons = codes
    .slice(0, BUTTONS)
    .map((code) => html("button", { value: code, click: () => choose(code) }, languageName(code)));
  const rest = byName(codes.slice(BUTTONS));
  const menu = html(
    "select",
    { "aria-label": "More languages", change: () => choose(menu.value) },
    html("option", { value: "", disabled: "" }, `${rest.length} more…`),
    rest.map((code) => html("option", { value: code }, languageName(code))),
  );

  function mark(code) {
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === code);
    menu.value = rest.includes(code) ? code : "";
    menu.classList.toggle("chosen", rest.includes(code));
  }

  function choose(code) {
    mark(code);
    onChoose(code);
  }

  mark(current);
  const group = { class: "chips", role: "group", "aria-label": "Language of the graph" };
  return html("div", group, buttons, rest.length > 0 && menu);
}
