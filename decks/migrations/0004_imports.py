import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0003_derive_and_groups"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="KnownCategory",
            fields=[
                ("name", models.CharField(max_length=200, primary_key=True, serialize=False)),
                ("colour", models.CharField(max_length=20)),
            ],
        ),
        migrations.AddField(
            model_name="batch",
            name="faulty_rows",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="batch",
            name="joined",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="batch",
            name="licence",
            field=models.CharField(default="", max_length=200, verbose_name="licence"),
        ),
        migrations.AddField(
            model_name="batch",
            name="made_deck",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="batch",
            name="notices",
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name="batch",
            name="source",
            field=models.CharField(default="", max_length=500, verbose_name="source"),
        ),
        migrations.AddField(
            model_name="batch",
            name="undone_at",
            field=models.DateTimeField(null=True, verbose_name="undone"),
        ),
        migrations.AddField(
            model_name="change",
            name="batch",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="changes",
                to="decks.batch",
            ),
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("file_name", models.CharField(max_length=255)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("choices", models.JSONField(default=dict)),
                ("survey", models.JSONField(default=dict)),
                (
                    "batch",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="decks.batch",
                    ),
                ),
                (
                    "by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
    ]
