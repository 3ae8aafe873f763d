"""How well each candidate category fits a text, as numbers for the ranker.

A stored ranker knows its features by position: changing them changes the format version.
"""

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.categorizer.matching import Finder, Matches, unpacked
from rubrique.categorizer.neighbours import RETRIEVAL, VOTES
from rubrique.categorizer.tables import (
    IS_PAIR,
    LOG_SIZE,
    PRECISION,
    SIGNATURE_MASS,
    SIZE,
    USUAL,
    USUAL_MASS,
    WORD_IDF,
)
from rubrique.categorizer.terms import TextVector
from rubrique.cells import cell_of, cells_for, empty_cells
from rubrique.compiled import compiled

# The evidence, the profile features and the first few name features come twice: as shares of the best
# candidate's, then as they are.
COMPARED = 25
COSINE = 5
_TINY = 1e-9
# How much of its weight a term keeps when it first comes at a position: in the opening, and in the lead.
_OPENING, _LEAD = np.exp(-np.arange(800) / np.array([[25], [120]])).astype(np.float32)
_LAST = len(_LEAD) - 1


@compiled
def profile_features(
    text: TextVector,
    rows: Ints,
    matches: Matches,
    weights: Array,
    shares: Array,
    facts: Floats,
    articles: int,
) -> Floats:
    """Sums over the terms that the text shares with each profile."""
    starts, columns, slots = matches
    heaviest, rarity = np.zeros(len(text.terms), np.float32), np.zeros(len(text.terms), np.float32)
    for number, row in enumerate(rows):
        for item in range(starts[number], starts[number + 1]):
            slot = np.uint32(slots[item])
            heaviest[slot] = max(heaviest[slot], unpacked(weights[row, columns[item]]) + _TINY)
            if not rarity[slot]:
                rarity[slot] = 1 / (articles * np.exp(-text.idf[slot]) + 2)
    out, one = np.empty((len(rows), 16), np.float32), np.float32(1)
    for number, row in enumerate(rows):
        # Plain variables stay in registers, where an array's cells would not.
        s0 = s1 = s2 = s3 = s4 = s5 = s6 = s7 = s8 = s9 = s10 = s11 = s12 = s13 = s14 = s15 = np.float32(0)
        for item in range(starts[number], starts[number + 1]):
            slot, column = np.uint32(slots[item]), np.uint32(columns[item])
            weight, share = unpacked(weights[row, column]), unpacked(shares[row, column])
            in_text, idf, position = text.weights[slot], text.idf[slot], min(text.positions[slot], _LAST)
            opening, lead = _OPENING[position], _LEAD[position]
            # Of the articles that hold the term, about what share is in the category.
            precision = min(share * facts[row, SIZE] * rarity[slot], one)
            s0 += weight * in_text
            s1 += weight * idf * opening
            s2 += share * in_text**2
            s3 += share * idf * opening
            s4 += precision * in_text**2
            s5 += precision * opening
            s6 += precision * share
            s7 += precision * share * lead
            s8 += precision**2
            s9 = max(s9, precision * share)
            s10 += (weight / heaviest[slot]) ** 4 * in_text**2  # Terms that favour it over its rivals.
            s11 += weight * in_text * np.float32(text.lengths[slot] > 1)
            s12 += weight**2
            # How much the text has of what members usually have, and of what nearly all have.
            s13 += share * idf
            s14 += share**3 * idf
            s15 += share**3 * idf * lead
        usual, signature = facts[row, USUAL_MASS], facts[row, SIGNATURE_MASS]
        sums = (
            s0,
            s1,
            s2,
            s3,
            s4,
            s5,
            s6,
            s7,
            s8,
            s9,
            s10,
            s11,
            s12,
            s13 / usual,
            s14 / signature,
            s15 / signature,
        )
        for feature in range(len(sums)):
            out[number, feature] = sums[feature]
    return out


@compiled
def strengths(evidence: Floats) -> Floats:
    """A first guess at each candidate, from 0 to 1."""
    top_score = top_votes = _TINY
    for row in evidence:
        top_score, top_votes = max(top_score, row[RETRIEVAL]), max(top_votes, row[VOTES])
    out = np.empty(len(evidence), np.float32)
    for number, row in enumerate(evidence):
        out[number] = ((row[RETRIEVAL] / top_score) ** 4 + row[VOTES] / top_votes) / 2
    return out


@compiled
def name_features(
    text: TextVector, finder: Finder, rows: Ints, names: Ints, facts: Floats, strength: Floats
) -> Floats:
    """How much of each name the text holds, what it lacks, and whether strong rivals share the name."""
    room = len(rows) * names.shape[1]
    cells, seen, support, count = empty_cells(room), np.empty(room, np.int32), np.zeros(room, np.float32), 0
    for number, row in enumerate(rows):
        for term in names[row]:
            cell = cell_of(cells, seen, term)
            if not cells[cell]:
                seen[count] = term
                count += 1
                cells[cell] = count
            support[cells[cell] - 1] += strength[number]
    out = np.zeros((len(rows), 24), np.float32)
    for number, row in enumerate(rows):
        sums = out[number]
        words = expected = pairs = _TINY
        for column in range(names.shape[1]):
            words += facts[row, WORD_IDF, column]
            expected += facts[row, WORD_IDF, column] * facts[row, USUAL, column]
            pairs += facts[row, IS_PAIR, column]
        for column, term in enumerate(names[row]):
            if term < 0:
                break
            idf, usual = facts[row, WORD_IDF, column], facts[row, USUAL, column]
            is_pair, precision = facts[row, IS_PAIR, column], facts[row, PRECISION, column]
            rivals = max(0.0, support[cells[cell_of(cells, seen, term)] - 1] - strength[number])
            backing = rivals / (rivals + 0.5)
            slot = finder.cells[cell_of(finder.cells, finder.terms, term)] - 1
            held = opening = lead = repeated = 0.0
            if slot >= 0:
                position = min(text.positions[slot], _LAST)
                held, opening, lead = 1.0, _OPENING[position], _LEAD[position]
                repeated = 1 - 1 / text.counts[slot]
                sums[0] += (idf + is_pair) * text.weights[slot] / words
            sums[1] = max(sums[1], precision * lead)
            sums[2] += idf * usual * lead / expected
            sums[3] = max(sums[3], precision * held)
            sums[4] += idf * usual * held / expected
            sums[5] += idf * held / words
            sums[6] += idf * opening / words
            sums[7] += idf * lead / words
            sums[8] += idf * repeated / words
            sums[9] += idf * backing / words
            sums[10] += idf * usual / words
            sums[11] += is_pair * held / pairs
            sums[12] += is_pair * lead / pairs
            sums[13] += is_pair * usual / pairs
            sums[14] += is_pair * backing / pairs
            sums[15] = max(sums[15], is_pair * (usual * (1 - held)) ** 2)
            if not is_pair:  # The name's weakest word often decides.
                sums[16] -= np.log(1 - usual * (1 - held))
                sums[17] = max(sums[17], (usual * (1 - held)) ** 2)
                sums[18] = max(sums[18], (usual * (1 - lead)) ** 2)
                sums[19] = max(sums[19], precision * (1 - held))
                sums[20] = max(sums[20], (1 - lead) ** 2)
                sums[21] = max(sums[21], (1 - repeated) ** 2)
                sums[22] = max(sums[22], (1 - backing) ** 2)
                sums[23] = max(sums[23], ((1 - lead) * (1 - backing)) ** 2)
    return out


@compiled
def related_features(rows: Ints, related: Ints, relations: Floats, strength: Floats) -> Floats:
    """How strong a category's parents and companions are, and how strongly it is theirs."""
    cells, out = cells_for(rows, len(rows)), np.zeros((len(rows), 4), np.float32)
    for number, row in enumerate(rows):
        for column, relative in enumerate(related[row]):
            other = cells[cell_of(cells, rows, relative)] - 1
            if other >= 0:
                is_parent = relations[row, column] >= 1
                share = relations[row, column] - is_parent
                out[number, 0] += is_parent * strength[other]
                out[number, 1] += share * strength[other]
                out[other, 2] += is_parent * strength[number]
                out[other, 3] += share * strength[number]
    return out


@compiled
def assemble(text: TextVector, parts: tuple[Floats, ...], statistics: Floats, rows: Ints) -> Floats:
    """`parts` are the evidence, then the profile, name and related features."""
    width = statistics.shape[1] - LOG_SIZE
    for part in parts:
        width += part.shape[1]
    own = np.empty((len(rows), width), np.float32)
    for number, category in enumerate(rows):
        filled = 0
        for part in parts:
            for column in range(part.shape[1]):
                own[number, filled + column] = part[number, column]
            filled += part.shape[1]
        for column in range(filled, width):
            own[number, column] = statistics[category, LOG_SIZE + column - filled]
    tops, context = np.zeros(COMPARED, np.float32), np.zeros(6, np.float32)
    for row in own:
        for column in range(COMPARED):
            tops[column] = max(tops[column], row[column])
    for slot, length in enumerate(text.lengths):  # How much of the text the wiki knows.
        context[length - 1] += text.counts[slot] / text.word_count
    context[3], context[4], context[5] = np.log1p(text.word_count), tops[RETRIEVAL], tops[COSINE]
    out = np.empty((len(own), COMPARED + own.shape[1] + len(context)), np.float32)
    for number, row in enumerate(own):  # Roots, because most features have long tails.
        for column in range(COMPARED):
            out[number, column] = np.sqrt(row[column] / (tops[column] + np.float32(_TINY)))
        for column in range(len(row)):
            out[number, COMPARED + column] = np.sqrt(row[column])
        for column in range(len(context)):
            out[number, COMPARED + len(row) + column] = context[column]
    return out
