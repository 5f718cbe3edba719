import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import decks.models.link


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="DeletedQuestion",
            fields=[
                ("id", models.BigIntegerField(primary_key=True, serialize=False)),
                ("uid", models.CharField(max_length=64)),
                ("version", models.JSONField()),
                ("ties", models.JSONField()),
                ("merged_into", models.BigIntegerField(db_index=True, null=True)),
                ("by", models.CharField(blank=True, max_length=150)),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Job",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("work", models.CharField(max_length=200)),
                ("arguments", models.JSONField(default=dict)),
                ("language", models.CharField(default="en", max_length=12)),
                ("title", models.CharField(max_length=300)),
                ("onward", models.TextField(blank=True)),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("waiting", "Waiting"),
                            ("running", "Running"),
                            ("done", "Done"),
                            ("failed", "Failed"),
                        ],
                        default="waiting",
                        max_length=10,
                    ),
                ),
                ("done", models.PositiveIntegerField(default=0)),
                ("total", models.PositiveIntegerField(default=0)),
                ("report", models.JSONField(default=list)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
        migrations.CreateModel(
            name="Pair",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("likeness", models.CharField(max_length=20)),
                ("different", models.BooleanField(default=False)),
            ],
        ),
        migrations.CreateModel(
            name="Translation",
            fields=[
                (
                    "question",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="origin",
                        serialize=False,
                        to="decks.question",
                    ),
                ),
                ("wording", models.JSONField()),
                ("stale", models.BooleanField(default=False)),
            ],
        ),
        migrations.AlterModelOptions(
            name="deck",
            options={
                "ordering": ["name_order", "pk"],
                "verbose_name": "deck",
                "verbose_name_plural": "decks",
            },
        ),
        migrations.AddField(
            model_name="card",
            name="printed_as",
            field=models.CharField(default="", max_length=32),
        ),
        migrations.AddField(
            model_name="deck",
            name="goal",
            field=models.PositiveIntegerField(
                blank=True,
                help_text="What the meter counts towards. Left empty, it is the next round number.",
                null=True,
                validators=[
                    django.core.validators.MinValueValidator(1),
                    django.core.validators.MaxValueValidator(100000),
                ],
                verbose_name="cards wanted",
            ),
        ),
        migrations.AddField(
            model_name="deck",
            name="name_order",
            field=models.BinaryField(default=b""),
        ),
        migrations.AddField(
            model_name="question",
            name="answer_key",
            field=models.CharField(default="", editable=False, max_length=12),
        ),
        migrations.AddField(
            model_name="question",
            name="answer_order",
            field=models.BinaryField(default=b""),
        ),
        migrations.AddField(
            model_name="question",
            name="checks",
            field=models.CharField(default="", editable=False, max_length=200),
        ),
        migrations.AddField(
            model_name="question",
            name="text_key",
            field=models.CharField(default="", editable=False, max_length=12),
        ),
        migrations.AddField(
            model_name="question",
            name="text_order",
            field=models.BinaryField(default=b""),
        ),
        migrations.CreateModel(
            name="Change",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveIntegerField()),
                (
                    "act",
                    models.CharField(
                        choices=[
                            ("edited", "changed it"),
                            ("commented", "commented"),
                            ("imported", "changed it by an import"),
                            ("merged", "merged a duplicate into it"),
                            ("restored", "restored it"),
                            ("deleted", "deleted it"),
                        ],
                        max_length=10,
                    ),
                ),
                ("by", models.CharField(blank=True, max_length=150)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("before", models.JSONField(default=dict)),
                ("after", models.JSONField(default=dict)),
                ("comment", models.TextField(blank=True)),
                (
                    "question",
                    models.ForeignKey(
                        db_constraint=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="changes",
                        to="decks.question",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="ContributionLink",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(default=decks.models.link.new_key, max_length=32, unique=True),
                ),
                ("received", models.PositiveIntegerField(default=0)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("revoked_at", models.DateTimeField(null=True)),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="links",
                        to="decks.deck",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="question",
            name="link",
            field=models.ForeignKey(
                db_index=False,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="questions",
                to="decks.contributionlink",
            ),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(fields=["text_key", "language"], name="by_text_key"),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(fields=["answer_key", "language"], name="by_answer_key"),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                condition=models.Q(("checks__gt", "")),
                fields=["checks", "status", "batch"],
                name="checked",
            ),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                condition=models.Q(("review_by__isnull", False)), fields=["review_by"], name="dated"
            ),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                condition=models.Q(("link__isnull", False)), fields=["link"], name="contributed"
            ),
        ),
        migrations.AddField(
            model_name="deletedquestion",
            name="created_by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="job",
            name="by",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="pair",
            name="first",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="decks.question",
            ),
        ),
        migrations.AddField(
            model_name="pair",
            name="second",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="decks.question"
            ),
        ),
        migrations.AddField(
            model_name="translation",
            name="source",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="translations",
                to="decks.question",
            ),
        ),
        migrations.AddIndex(
            model_name="change",
            index=models.Index(
                condition=models.Q(("comment__gt", "")), fields=["question"], name="comments"
            ),
        ),
        migrations.AddIndex(
            model_name="job",
            index=models.Index(fields=["state"], name="jobs_by_state"),
        ),
        migrations.AddConstraint(
            model_name="pair",
            constraint=models.UniqueConstraint(fields=("first", "second"), name="one_pair"),
        ),
        migrations.AddConstraint(
            model_name="pair",
            constraint=models.CheckConstraint(
                condition=models.Q(("first__lt", models.F("second"))), name="older_first"
            ),
        ),
        migrations.AddIndex(
            model_name="translation",
            index=models.Index(
                condition=models.Q(("stale", True)), fields=["question"], name="stale"
            ),
        ),
    ]
