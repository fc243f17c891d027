"""An unnamed device signed as "Linux ZNN". It becomes "The 2nd Linux computer", everywhere."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Case, Value, When

NOUNS = {
    "Android": "Android phone",
    "Windows": "Windows computer",
    "Linux": "Linux computer",
    "Browser": "device",
}
SIGNED = {"Change": "by", "Entry": "changed_by", "Import": "by", "ShareLink": "made_by"}
NAMES_AT_ONCE = 100


def description(platform: str, number: int) -> str:
    noun = NOUNS.get(platform, platform)
    if number == 1:
        return f"{'An' if noun[:1].lower() in 'aeiou' else 'A'} {noun}"
    ending = None if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"The {number}{ending or 'th'} {noun}"


def describe_devices(apps: Any, _: Any) -> None:
    devices, renamed = apps.get_model("games", "Device").objects, []
    seen: Counter[str] = Counter()
    for device_id, platform in devices.order_by("created_at", "id").values_list("id", "platform"):
        seen[platform] += 1
        devices.filter(id=device_id).update(number=seen[platform])
        old = f"{platform} {device_id[:3].upper()}"
        renamed.append((old, description(platform, seen[platform])))
    for at in range(0, len(renamed), NAMES_AT_ONCE):
        batch = dict(renamed[at : at + NAMES_AT_ONCE])
        for model, column in SIGNED.items():
            signed = apps.get_model("games", model).objects.filter(**{f"{column}__in": batch})
            cases = (When(**{column: old}, then=Value(new)) for old, new in batch.items())
            signed.update(**{column: Case(*cases)})


class Migration(migrations.Migration):
    dependencies = [("games", "0005_household_and_device_choices")]

    operations = [migrations.RunPython(describe_devices)]
