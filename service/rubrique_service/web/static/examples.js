// Texts to try. Only those in a language that the server can answer are offered.

import { primaryCode } from "./languages.js";

const OFFERED = 6;

const EXAMPLES = {
  en: {
    "Energy prices":
      "Oil and gas prices climbed again this winter, and electricity bills with them. Ministers promised " +
      "more wind and solar power, to replace coal plants, cut carbon emissions and slow global warming.",
    "A cup final":
      "The striker scored twice in the second half, and the goalkeeper saved a late penalty, as the club " +
      "won its first cup final in thirty years. The coach said that the league is next.",
    "A Mars mission":
      "The rocket lifted off at dawn, carrying a probe that will orbit Mars and land a rover near an " +
      "ancient lake. The space agency hopes to bring samples of rock back to Earth.",
  },
  fr: {
    "Une élection":
      "Les électeurs votent dimanche au second tour de l'élection présidentielle. Les sondages annoncent " +
      "un scrutin serré, et aucun parti n'est sûr d'avoir la majorité au Parlement.",
    "Un vaccin":
      "Face à l'épidémie de grippe, les hôpitaux manquent de lits. Les médecins recommandent le vaccin " +
      "aux personnes âgées, chez qui le virus provoque les infections les plus graves.",
  },
  sco: {
    "A makar":
      "Robert Burns wis a poet that wrate poems an sangs in the Scots leid. He wis born in Ayrshire, an " +
      "his wark is read aw ower the warld ilka Januar.",
    Seabirds:
      "The solan is a muckle white bird that nests on sea craigs. It haes lang weengs an a shairp neb, an " +
      "like ither species o seabird it lays the ae egg an feeds its young on fish.",
    "A ceety":
      "Glesga is the lairgest ceety in Scotland, on the River Clyde. It wis ance kent for biggin ships, an " +
      "nou haes three universities an twa weel kent fitbaw teams.",
  },
  de: {
    "Ein Konzert":
      "Das Orchester spielte zum Abschluss des Festivals Beethovens neunte Sinfonie. Das Publikum feierte " +
      "den Chor, die Solisten und die junge Dirigentin.",
  },
  es: {
    "Un volcán":
      "El volcán entró en erupción tras una semana de terremotos. La lava llegó al mar y la nube de ceniza " +
      "obligó a cerrar el aeropuerto de la isla.",
  },
  it: {
    "Uno scavo":
      "Gli archeologi hanno scoperto una villa romana sepolta dall'eruzione del Vesuvio, con affreschi, " +
      "mosaici e monete del primo secolo.",
  },
  pt: {
    "A floresta":
      "O desmatamento da Amazônia ameaça milhares de espécies de aves e de plantas, e altera o regime de " +
      "chuvas em toda a América do Sul.",
  },
  ru: {
    Шахматы:
      "Гроссмейстер пожертвовал ферзя, поставил мат на тридцатом ходу и выиграл матч за звание чемпиона " +
      "мира по шахматам.",
  },
  ar: {
    "علم الفلك":
      "رصد علماء الفلك بالتلسكوب كوكبًا جديدًا يدور حول نجم قريب من المجموعة الشمسية في مجرة درب التبانة.",
  },
  ja: {
    新幹線:
      "新幹線は東京と大阪を結ぶ高速鉄道で、新型の車両は最高時速二百八十五キロで走り、多くの駅に停車する。",
  },
  zh: {
    大熊猫: "大熊猫是生活在中国四川山区的哺乳动物，主要以竹子为食，自然保护区使它们的数量逐渐回升。",
  },
};

/** Every language's first example comes before any language's second. */
export function examplesIn(languages) {
  return [...new Set(languages.map(primaryCode))]
    .flatMap((language) =>
      Object.entries(EXAMPLES[language] ?? {}).map(([title, text], turn) => ({
        title,
        text,
        language,
        turn,
      })),
    )
    .sort((one, other) => one.turn - other.turn)
    .slice(0, OFFERED);
}
