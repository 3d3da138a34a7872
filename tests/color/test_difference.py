import numpy as np
import pytest
from skimage.color import deltaE_ciede2000

from swatchery.color.difference import delta_e76, delta_e2000

# Sharma, Wu and Dalal (2005), "The CIEDE2000 color-difference formula", table 1.
SHARMA = [
    ((50, 2.6772, -79.7751), (50, 0, -82.7485), 2.0425),
    ((50, 2.8361, -74.02), (50, 0, -82.7485), 3.4412),
    ((50, -1.3802, -84.2814), (50, 0, -82.7485), 1.0),
    ((50, 0, 0), (50, -1, 2), 2.3669),
    ((50, 2.49, -0.001), (50, -2.49, 0.0009), 7.1792),
    ((50, 2.49, -0.001), (50, -2.49, 0.001), 7.1792),
    ((50, 2.49, -0.001), (50, -2.49, 0.0011), 7.2195),
    ((50, -0.001, 2.49), (50, 0.0009, -2.49), 4.8045),
    ((50, -0.001, 2.49), (50, 0.001, -2.49), 4.8045),
    ((50, -0.001, 2.49), (50, 0.0011, -2.49), 4.7461),
    ((50, 2.5, 0), (50, 0, -2.5), 4.3065),
    ((50, 2.5, 0), (73, 25, -18), 27.1492),
    ((50, 2.5, 0), (61, -5, 29), 22.8977),
    ((50, 2.5, 0), (56, -27, -3), 31.903),
    ((50, 2.5, 0), (58, 24, 15), 19.4535),
    ((60.2574, -34.0099, 36.2677), (60.4626, -34.1751, 39.4387), 1.2644),
    ((22.7233, 20.0904, -46.694), (23.0331, 14.973, -42.5619), 2.0373),
    ((36.4612, 47.858, 18.3852), (36.2715, 50.5065, 21.2231), 1.4146),
    ((90.9257, -0.5406, -0.9208), (88.6381, -0.8985, -0.7239), 1.5381),
    ((2.0776, 0.0795, -1.135), (0.9033, -0.0636, -0.5514), 0.9082),
]
FIRST, SECOND = np.random.default_rng(0).uniform((0, -128, -128), (100, 128, 128), (2, 5000, 3))


@pytest.mark.parametrize(("one", "other", "published"), SHARMA)
def test_published_pairs(one, other, published):
    assert delta_e2000(one, other) == pytest.approx(published, abs=1e-4)
    assert delta_e2000(other, one) == pytest.approx(published, abs=1e-4)


@pytest.mark.parametrize("dtype", [np.float64, np.float32])
def test_agrees_with_scikit_image(dtype):
    distances = delta_e2000(FIRST.astype(dtype), SECOND.astype(dtype))
    assert distances.dtype == dtype
    np.testing.assert_allclose(distances, deltaE_ciede2000(FIRST, SECOND), rtol=1e-5)


def test_greys_agree_with_scikit_image():
    greys = FIRST * (1, 0, 0)
    np.testing.assert_allclose(delta_e2000(greys, SECOND), deltaE_ciede2000(greys, SECOND), rtol=1e-5)


def test_delta_e76_is_euclidean():
    assert delta_e76((50, 0, 0), (52, 3, 6)) == 7


@pytest.mark.parametrize("distance", [delta_e76, delta_e2000])
def test_distances_broadcast_are_symmetric_and_vanish_on_the_diagonal(distance):
    table = distance(FIRST[:40, None], FIRST[:40])
    assert table.shape == (40, 40)
    np.testing.assert_allclose(table, table.T, rtol=1e-6)
    assert np.array_equal(table == 0, np.eye(40, dtype=bool))
    assert distance(np.empty((0, 3)), FIRST[0]).shape == (0,)
