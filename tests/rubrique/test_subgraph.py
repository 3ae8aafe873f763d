from rubrique.categorizer.hierarchy import PAPER_THRESHOLD, Threshold, edges_among, without_weak


def test_edges_join_results_only():
    assert edges_among([1, 2], {1: [0], 2: [1, 9]}.get) == [(1, 2)]


def test_the_paper_drops_a_result_of_degree_0_or_1_under_half_the_best():
    scores = {1: 0.8, 2: 0.4, 3: 0.39, 4: 0.1, 5: 0.1}
    assert list(without_weak(scores, [(4, 1), (4, 5)], PAPER_THRESHOLD)) == [1, 2, 4]


def test_an_improbable_result_stays_only_beside_a_probable_one():
    scores = {1: 0.9, 2: 0.01, 3: 0.01, 4: 0.01}
    edges = [(2, 1), (2, 3), (3, 4)]
    assert list(without_weak(scores, edges, Threshold(0.3, 0.05))) == [1, 2]
    assert without_weak(scores | {1: 0.04}, edges, Threshold(0.3, 0.05)) == {}
