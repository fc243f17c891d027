"""Getting the database ready before a command uses it."""

from collections.abc import Iterable

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from scoreboard.install.locks import taking_turns


def is_newer(applied: Iterable[tuple[str, str]]) -> bool:
    """Whether any of these migrations is unknown to this version."""
    migrations = MigrationLoader(None).disk_migrations
    squashed = {tuple(key) for each in migrations.values() for key in each.replaces}
    return not set(applied) <= {*migrations, *squashed}


def _connect() -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        if connection.vendor == "sqlite":
            raise
        reason = str(error).partition("\n")[0].rpartition("failed: ")[2].removeprefix("FATAL:")
        raise CommandError(
            f"Can't connect to PostgreSQL ({reason.strip()}); "
            "check that it is running and that DATABASE_URL is right."
        ) from error


def refuse_newer() -> None:
    _connect()
    if is_newer(MigrationRecorder(connection).applied_migrations()):
        raise CommandError(
            "The database is from a newer version of the scoreboard; "
            "update this one, or restore a backup that this version made."
        )


def bring_up_to_date() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        upgrading_alone = getattr(connection, "upgrading_alone", lambda: taking_turns("upgrade"))
        with upgrading_alone():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
