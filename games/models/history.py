from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.ids import PublicModel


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


class CarriedWords(models.Model):
    """What a game took from its night when its date was corrected, so that it can go back."""

    game = models.OneToOneField("Game", models.CASCADE, primary_key=True, related_name="+")
    #: The night that they were written about, and the one that has them now.
    origin = models.CharField(max_length=10)
    night = models.CharField(max_length=10)
    #: Title, place and note: those that the game brought, and those that its new night had.
    brought = models.JSONField()
    found = models.JSONField()
    #: Whether that night had games already.
    joined_others = models.BooleanField()

    def __str__(self) -> str:
        return f"words from {self.origin}"


class Occasion(PublicModel):
    """Days that belong together. Its games are those whose night lies in it. None overlap."""

    title = models.TextField()
    first_night = models.CharField(max_length=10)
    last_night = models.CharField(max_length=10)
    place = models.TextField(blank=True)
    note = models.TextField(blank=True)

    class Meta:
        ordering = ("-first_night",)

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("occasion", args=[self.id])

    def covers(self, night: str) -> bool:
        return self.first_night <= night <= self.last_night


class Draw(PublicModel):
    """Tables that were started together. The next draw begins from it."""

    drawn_at = models.DateTimeField(default=timezone.now)
    night = models.CharField(max_length=10)
    #: Which game, as set-up offers it.
    choice = models.TextField()
    #: Ids: of everyone who was there, of those who had no seat, and of each table's game.
    players = models.JSONField()
    sat_out = models.JSONField()
    games = models.JSONField()

    class Meta:
        ordering = ("-drawn_at",)

    def __str__(self) -> str:
        return f"draw of {self.night}"


class Edition(models.Model):
    """One row, whose mark changes whenever history does.

    It is random rather than counted, so that a restored backup cannot pass for what was cached.
    """

    mark = models.CharField(max_length=12)
    #: Above every revision of a game that has been removed for good.
    least_revision = models.PositiveBigIntegerField(default=0)

    def __str__(self) -> str:
        return self.mark
