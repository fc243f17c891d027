import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import games.models.ids


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_teams_and_table_names"),
    ]

    operations = [
        migrations.CreateModel(
            name="CarriedWords",
            fields=[
                (
                    "game",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.game",
                    ),
                ),
                ("origin", models.CharField(max_length=10)),
                ("night", models.CharField(max_length=10)),
                ("brought", models.JSONField()),
                ("found", models.JSONField()),
                ("joined_others", models.BooleanField()),
            ],
        ),
        migrations.CreateModel(
            name="Draw",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.ids.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("drawn_at", models.DateTimeField(default=django.utils.timezone.now)),
                ("night", models.CharField(max_length=10)),
                ("choice", models.TextField()),
                ("players", models.JSONField()),
                ("sat_out", models.JSONField()),
                ("games", models.JSONField()),
            ],
            options={
                "ordering": ("-drawn_at",),
            },
        ),
        migrations.CreateModel(
            name="Occasion",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=games.models.ids.new_id,
                        editable=False,
                        max_length=12,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("title", models.TextField()),
                ("first_night", models.CharField(max_length=10)),
                ("last_night", models.CharField(max_length=10)),
                ("place", models.TextField(blank=True)),
                ("note", models.TextField(blank=True)),
            ],
            options={
                "ordering": ("-first_night",),
            },
        ),
        migrations.AddField(
            model_name="sharelink",
            name="occasion",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="games.occasion",
            ),
        ),
    ]
