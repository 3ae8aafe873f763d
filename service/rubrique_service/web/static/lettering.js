// Measure and wrap titles, which SVG does not do.

export const FONT = { family: "system-ui, sans-serif", size: 14, weight: 600, lineHeight: 18 };

const LINE_WIDTH = 136;
const ruler = document.createElement("canvas").getContext("2d");
ruler.font = `${FONT.weight} ${FONT.size}px ${FONT.family}`;

// Finds the words of Chinese and Thai too, which no spaces part.
const words = new Intl.Segmenter(undefined, { granularity: "word" });

export const textWidth = (text) => ruler.measureText(text).width;

export function wrapped(title) {
  const lines = [""];
  for (const { segment, isWordLike } of words.segment(title)) {
    const line = lines.at(-1);
    // An apostrophe or an opening bracket stays with the word that follows it.
    const mayBreak = isWordLike && /[\s\p{L}\p{M}\p{Pd}]$/u.test(line);
    if (mayBreak && textWidth(line + segment) > LINE_WIDTH) lines.push(segment);
    else lines[lines.length - 1] += segment;
  }
  return lines;
}

/** As HTML's dir="auto" decides it. */
export function direction(title) {
  const probe = Object.assign(document.createElement("bdi"), { textContent: title });
  return probe.matches(":dir(rtl)") ? "rtl" : "ltr";
}
