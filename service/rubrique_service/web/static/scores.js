// How a score looks. The scale is fixed, so that the best of several weak results still looks weak.

const PALEST = [226, 238, 255];
const DARKEST = [8, 56, 150];
// Either side of this depth, black or white letters have a contrast of 4.5 or more.
const WHITE_LETTERS_FROM = 0.667;

export function shade(score) {
  const depth = Math.sqrt(score); // Most scores are small: spread them out.
  const channels = PALEST.map((pale, index) => Math.round(pale + (DARKEST[index] - pale) * depth));
  return { fill: `rgb(${channels.join(",")})`, ink: depth < WHITE_LETTERS_FROM ? "#000" : "#fff" };
}

export function scoreText(score) {
  if (score < 0.005) return "<0.01";
  return score >= 0.995 ? ">0.99" : score.toFixed(2);
}
