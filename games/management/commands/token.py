from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.models import Role
from games.services.access.devices import add_device


class Command(BaseCommand):
    help = "Print a new API token with an owner's rights."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="signs the changes made with it")

    def handle(self, *, name: str, **_: Any) -> None:
        _device, token = add_device(Role.OWNER, name=name, platform="API token", is_token=True)
        self.stdout.write(f"Keep this safe; it is not shown again:\n{token}")
