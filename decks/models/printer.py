from django.db import models
from django.utils.translation import gettext_lazy as _

LONGEST_PRINTER_NAME = 60


class Printer(models.Model):
    """What its test sheet showed."""

    name = models.CharField(_("name"), max_length=LONGEST_PRINTER_NAME, unique=True)
    flip = models.CharField(max_length=5, default="long")
    # The millimetres by which the backs are moved, on their own page.
    right = models.FloatField(default=0)
    down = models.FloatField(default=0)

    class Meta:
        ordering = ["name"]

    def __str__(self) -> str:
        return self.name
