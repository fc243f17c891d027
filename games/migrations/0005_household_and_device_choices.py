from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0004_drop_sentences")]

    operations = [
        migrations.AddField("device", "number", models.PositiveIntegerField(default=0)),
        migrations.AddField("device", "large_text", models.BooleanField(default=False)),
        migrations.CreateModel(
            "Household",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.TextField()),
            ],
        ),
    ]
