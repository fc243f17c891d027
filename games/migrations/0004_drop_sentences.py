from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("games", "0003_facts_from_sentences")]

    operations = [
        migrations.RemoveField("change", "summary"),
        migrations.RemoveField("game", "title"),
    ]
