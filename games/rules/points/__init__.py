"""Any other game: typed numbers, with no questions asked."""

from games.rules.points.reading import read_points_rules
from games.rules.points.rules import PointsRules

__all__ = ["PointsRules", "read_points_rules"]
