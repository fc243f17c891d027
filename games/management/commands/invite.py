from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from games.addresses import phone_address
from games.management.console import qr_code
from games.models import Role
from games.services.access.devices import offer_invite
from games.web.http.links import join_link


class Command(BaseCommand):
    help = "Print a join link and its QR code."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--role", choices=Role.values, default=Role.SCORER.value)

    def handle(self, *, role: str, **_: Any) -> None:
        link = join_link(phone_address(), offer_invite(role, by=None))
        self.stdout.write(f"{qr_code(link)}\n{link}")
