from zoneinfo import ZoneInfo

import tzlocal


def host_time_zone() -> str:
    """UTC where the machine has none, or one that Django would refuse to start with."""
    try:
        return ZoneInfo(tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, OSError, ValueError):
        return "UTC"
