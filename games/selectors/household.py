from games.models import Household


def household_name() -> str:
    """Empty until the family names itself."""
    return Household.objects.values_list("name", flat=True).first() or ""
