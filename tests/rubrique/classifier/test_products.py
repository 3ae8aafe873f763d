import numpy as np
import pytest
from scipy.sparse import random_array

from rubrique.classifier.svm import gather, scatter


@pytest.mark.parametrize("width", [1, 7, 32])
def test_both_products_agree_with_scipys(width):
    matrix = random_array((20, 30), density=0.2, format="csr", dtype=np.float32, rng=0)
    short, tall = (np.random.default_rng(0).random((rows, width), np.float32) for rows in (20, 30))
    assert gather(matrix, tall, short.copy()) == pytest.approx(short + matrix @ tall, rel=1e-5)
    assert scatter(matrix, short, tall.copy()) == pytest.approx(tall + matrix.T @ short, rel=1e-5)
