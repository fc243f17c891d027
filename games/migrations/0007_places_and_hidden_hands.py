from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0006_describe_unnamed_devices")]

    operations = [
        migrations.AddField(
            "entry", "outcome", models.TextField(blank=True, db_default="", default="")
        ),
        migrations.AddField(
            "entry", "shown", models.TextField(blank=True, db_default="", default="")
        ),
        migrations.AddField(
            "change",
            "typed_on",
            models.CharField(blank=True, db_default="", default="", max_length=12),
        ),
    ]
