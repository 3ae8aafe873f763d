// The category graph as SVG. Its looks are attributes, not CSS, so that a saved copy needs nothing else.

import { svg } from "./dom.js";
import { arrange } from "./layout.js";
import { FONT, direction, textWidth, wrapped } from "./lettering.js";
import { scoreText, shade } from "./scores.js";

const MARGIN = 14;
const ARROWHEAD = 8;
const PADDING = { x: 12, y: 9 };
const SMALLEST_SCALE = 0.7; // A graph that still does not fit scrolls.
const LINE = "#6b7789";
const UNSCORED = { fill: "#fff", ink: "#4a5568" };

function measured(node) {
  const lines = wrapped(node.title);
  const scored = node.score !== undefined;
  return {
    ...node,
    lines,
    scored,
    width: Math.max(40, ...lines.map((line) => textWidth(line.trim()))) + 2 * PADDING.x,
    height: (lines.length + scored) * FONT.lineHeight + 2 * PADDING.y,
  };
}

function box({ title, lang, untranslated, score, scored, lines, width, height }, centre) {
  const { fill, ink } = scored ? shade(score) : UNSCORED;
  const outline = scored ? { stroke: shade(1).fill } : { stroke: LINE, "stroke-dasharray": "4 3" };
  const frame = (grown) => ({
    x: -width / 2 - grown,
    y: -height / 2 - grown,
    width: width + 2 * grown,
    height: height + 2 * grown,
    rx: 7 + grown,
  });
  const baseline = (row) => -height / 2 + PADDING.y + row * FONT.lineHeight + FONT.size;
  const lettering = {
    lang,
    direction: direction(title),
    "font-weight": scored ? FONT.weight : 400,
    "font-style": untranslated ? "italic" : "normal",
  };
  return svg(
    "g",
    { class: "node", transform: `translate(${centre.x} ${centre.y})`, fill: ink },
    svg("rect", { class: "ring", ...frame(4), fill: "none" }),
    svg("rect", { class: "box", ...frame(0), fill, ...outline }),
    svg(
      "text",
      lettering,
      lines.map((line, row) => svg("tspan", { x: 0, y: baseline(row) }, line)),
    ),
    scored && svg("text", { y: baseline(lines.length), "font-size": 12 }, scoreText(score)),
  );
}

// Upright through each rank and curved between them, so that it runs under no box.
function arrow({ parent, child, ranks }, boxes) {
  const leaning = (rank, box, towards) => {
    const most = box.width / 2 - PADDING.x;
    return { ...rank, x: rank.x + Math.max(-most, Math.min(most, (towards.x - rank.x) / 4)) };
  };
  const first = leaning(ranks[0], boxes[parent], ranks[1]);
  const last = leaning(ranks.at(-1), boxes[child], ranks.at(-2));
  const stops = [first, ...ranks.slice(1, -1), last];
  const curves = stops.slice(1).map((to, index) => {
    const from = stops[index];
    const [leaves, arrives] = [from.y + from.reach, to.y - to.reach - ARROWHEAD];
    const middle = (leaves + arrives) / 2;
    return `V${leaves}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${arrives}`;
  });
  const foot = first.y + boxes[parent].height / 2;
  const head = last.y - boxes[child].height / 2 - ARROWHEAD;
  return svg(
    "g",
    { class: "edge" },
    svg("path", { d: `M${first.x} ${foot}${curves.join("")}V${head}`, fill: "none", stroke: LINE }),
    svg("path", { d: `M${last.x - 4} ${head}h8l-4 ${ARROWHEAD}z`, fill: LINE }),
  );
}

/** A node has a `title`, a `lang`, and perhaps a `score`. The figure's `.node`s are in the same order. */
export function drawFigure(nodes, links, room) {
  const boxes = nodes.map(measured);
  const drawing = arrange(boxes, links, room - 2 * MARGIN);
  const width = drawing.width + 2 * MARGIN;
  const height = drawing.height + 2 * MARGIN;
  const scale = Math.max(SMALLEST_SCALE, Math.min(1, room / width));
  return svg(
    "svg",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width} ${height}`,
      width: Math.floor(width * scale),
      height: Math.floor(height * scale),
      "font-family": FONT.family,
      "font-size": FONT.size,
      "text-anchor": "middle",
    },
    svg("rect", { class: "paper", x: -MARGIN, y: -MARGIN, width, height, fill: "#fff" }),
    boxes.map((each, index) => box(each, drawing.centres[index])),
    drawing.routes.map((route) => arrow(route, boxes)),
  );
}
