import numpy as np
import pytest

from hostsim.odds.figures import Intervals, Odds
from hostsim.odds.outlook import Outlook


def outlook(wins=(0.5, 0.5), throws=60, margin=None, is_on_show=False):
    spans = margin and [(each - margin, each + margin) for each in wins]
    intervals = spans and Intervals(spans, *[(0, 0)] * 4)
    lengths = np.eye(throws + 1)[throws]
    odds = Odds(list(wins), 1 - sum(wins), throws, lengths, np.zeros(3), intervals=intervals)
    return Outlook(odds, 10, is_on_show)


@pytest.mark.parametrize(
    ("wins", "margin", "fairness"),
    [
        ((0.51, 0.49), None, "even"),
        ((0.52, 0.48), None, "slight"),
        ((0.44, 0.56), None, "unfair"),
        ((0.56, 0.44), 0.07, "even"),
        ((0.56, 0.44), 0.03, "slight"),
        ((0.12, *[0.083] * 10, 0.05), None, "unfair"),
    ],
)
def test_fairness_is_judged_by_the_gap_that_luck_does_not_explain(wins, margin, fairness):
    assert outlook(wins, margin=margin).fairness == fairness


def test_a_gallery_has_less_patience_than_a_home():
    assert outlook(throws=120).minutes() == 20
    assert outlook(throws=120).length == "good"
    assert outlook(throws=120, is_on_show=True).length == "long"
    assert outlook(throws=200).length == "long"
    assert outlook(throws=7).length == "short"
