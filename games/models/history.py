from django.db import models


class Household(models.Model):
    """One row, once the family has named itself."""

    name = models.TextField()

    def __str__(self) -> str:
        return self.name


class Night(models.Model):
    """What the family wrote about an evening. Its games are those with this date as their night."""

    date = models.CharField(max_length=10, primary_key=True)
    title = models.TextField(blank=True)
    place = models.TextField(blank=True)
    note = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.title or self.date


class Edition(models.Model):
    """One row, whose mark changes whenever history does.

    It is random rather than counted, so that a restored backup cannot pass for what was cached.
    """

    mark = models.CharField(max_length=12)
    #: Above every revision of a game that has been removed for good.
    least_revision = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.mark
