"""Format 2, in three steps: PostgreSQL will not alter a table in a transaction that filled it."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]

    operations = [
        migrations.AddField(
            "change", "action", models.TextField(default="sentence"), preserve_default=False
        ),
        migrations.AddField("change", "arguments", models.JSONField(default=dict)),
        migrations.AddField("change", "undoes", models.BooleanField(default=False)),
        migrations.AddField("edition", "least_revision", models.PositiveBigIntegerField(default=0)),
        migrations.RenameField("game", "kind", "game_type"),
        migrations.SeparateDatabaseAndState(
            state_operations=[
                migrations.RenameField("device", "kind", "platform"),
                migrations.AlterField("device", "platform", models.TextField(db_column="kind")),
            ]
        ),
    ]
