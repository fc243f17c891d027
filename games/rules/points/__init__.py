"""Games of typed numbers: Hearts and a few more as presets, and any other by its name."""

from games.rules.points.reading import read_points_rules
from games.rules.points.rules import PointsRules

__all__ = ["PointsRules", "read_points_rules"]
