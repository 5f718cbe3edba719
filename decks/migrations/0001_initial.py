import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import decks.models.question


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Deck",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=60, verbose_name="name")),
                (
                    "slug",
                    models.SlugField(
                        help_text="Names the deck in commands and file names.",
                        unique=True,
                        verbose_name="short name",
                    ),
                ),
                (
                    "language",
                    models.CharField(default="en", max_length=12, verbose_name="language"),
                ),
                ("own_labels", models.JSONField(blank=True, default=dict)),
                ("public", models.BooleanField(default=False, verbose_name="public")),
            ],
            options={
                "verbose_name": "deck",
                "verbose_name_plural": "decks",
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="LoadedStarter",
            fields=[
                ("slug", models.SlugField(primary_key=True, serialize=False)),
            ],
        ),
        migrations.CreateModel(
            name="Card",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField(verbose_name="number")),
                ("printed_at", models.DateTimeField(null=True, verbose_name="printed")),
                (
                    "deck",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="decks.deck",
                        verbose_name="deck",
                    ),
                ),
            ],
            options={
                "verbose_name": "card",
                "verbose_name_plural": "cards",
                "ordering": ["deck_id", "number"],
            },
        ),
        migrations.CreateModel(
            name="Batch",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("file_name", models.CharField(max_length=255, verbose_name="file")),
                ("format", models.CharField(max_length=20, verbose_name="format")),
                (
                    "finished_at",
                    models.DateTimeField(db_index=True, null=True, verbose_name="finished"),
                ),
                ("created", models.PositiveIntegerField(default=0, verbose_name="new")),
                ("updated", models.PositiveIntegerField(default=0, verbose_name="updated")),
                (
                    "duplicates",
                    models.PositiveIntegerField(default=0, verbose_name="already in the bank"),
                ),
                ("errors", models.JSONField(default=list)),
                (
                    "by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                        verbose_name="imported by",
                    ),
                ),
                (
                    "deck",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="decks.deck",
                        verbose_name="deck",
                    ),
                ),
            ],
            options={
                "verbose_name": "import",
                "verbose_name_plural": "imports",
            },
        ),
        migrations.CreateModel(
            name="Question",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "uid",
                    models.CharField(
                        default=decks.models.question.new_uid,
                        editable=False,
                        max_length=64,
                        unique=True,
                    ),
                ),
                ("text", models.TextField(max_length=2000, verbose_name="question")),
                ("answer", models.CharField(max_length=500, verbose_name="answer")),
                ("accept", models.JSONField(blank=True, default=list, verbose_name="also accept")),
                ("reject", models.JSONField(blank=True, default=list, verbose_name="never accept")),
                (
                    "distractors",
                    models.JSONField(blank=True, default=list, verbose_name="wrong options"),
                ),
                (
                    "needs_choices",
                    models.BooleanField(
                        default=False,
                        help_text="For “Which of these…”: it is played and printed with its options.",
                        verbose_name="needs its options",
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("text", "Text"),
                            ("person", "Person"),
                            ("number", "Number"),
                            ("year", "Year"),
                            ("date", "Date"),
                            ("list", "List"),
                        ],
                        help_text="Left empty, the judge works it out.",
                        max_length=10,
                        verbose_name="kind of answer",
                    ),
                ),
                (
                    "note",
                    models.TextField(
                        blank=True,
                        help_text="Read out with the answer.",
                        max_length=2000,
                        verbose_name="note",
                    ),
                ),
                (
                    "media",
                    models.FileField(
                        blank=True, upload_to="questions", verbose_name="picture or sound"
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("geography", "Geography"),
                            ("entertainment", "Entertainment"),
                            ("history", "History"),
                            ("arts", "Arts & Literature"),
                            ("science", "Science & Nature"),
                            ("sports", "Sports & Leisure"),
                        ],
                        max_length=20,
                        verbose_name="colour",
                    ),
                ),
                (
                    "language",
                    models.CharField(default="en", max_length=12, verbose_name="language"),
                ),
                (
                    "difficulty",
                    models.CharField(
                        choices=[("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard")],
                        default="medium",
                        max_length=10,
                        verbose_name="difficulty",
                    ),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("draft", "Draft"),
                            ("review", "In review"),
                            ("published", "Published"),
                            ("retired", "Retired"),
                        ],
                        default="draft",
                        max_length=10,
                        verbose_name="status",
                    ),
                ),
                (
                    "topic",
                    models.CharField(
                        blank=True,
                        help_text="Its category in the file that it came from.",
                        max_length=200,
                        verbose_name="topic",
                    ),
                ),
                ("tags", models.JSONField(blank=True, default=list, verbose_name="tags")),
                (
                    "review_by",
                    models.DateField(
                        blank=True,
                        help_text="For facts that change.",
                        null=True,
                        verbose_name="check again by",
                    ),
                ),
                ("source", models.CharField(blank=True, max_length=500, verbose_name="source")),
                ("author", models.CharField(blank=True, max_length=200, verbose_name="author")),
                ("licence", models.CharField(blank=True, max_length=200, verbose_name="licence")),
                ("revision", models.PositiveIntegerField(default=1, editable=False)),
                ("created_at", models.DateTimeField(auto_now_add=True, verbose_name="created")),
                ("updated_at", models.DateTimeField(auto_now=True, verbose_name="changed")),
                ("folded", models.TextField(editable=False)),
                ("fingerprint", models.CharField(db_index=True, editable=False, max_length=32)),
                (
                    "batch",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="questions",
                        to="decks.batch",
                    ),
                ),
                (
                    "created_by",
                    models.ForeignKey(
                        editable=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name": "question",
                "verbose_name_plural": "questions",
            },
        ),
        migrations.AddField(
            model_name="deck",
            name="questions",
            field=models.ManyToManyField(blank=True, related_name="decks", to="decks.question"),
        ),
        migrations.CreateModel(
            name="Slot",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "category",
                    models.CharField(
                        choices=[
                            ("geography", "Geography"),
                            ("entertainment", "Entertainment"),
                            ("history", "History"),
                            ("arts", "Arts & Literature"),
                            ("science", "Science & Nature"),
                            ("sports", "Sports & Leisure"),
                        ],
                        max_length=20,
                    ),
                ),
                (
                    "card",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slots",
                        to="decks.card",
                    ),
                ),
                (
                    "question",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="slots",
                        to="decks.question",
                    ),
                ),
            ],
            options={
                "verbose_name": "place on a card",
                "verbose_name_plural": "places on cards",
            },
        ),
        migrations.AddConstraint(
            model_name="card",
            constraint=models.UniqueConstraint(fields=("deck", "number"), name="one_card_a_number"),
        ),
        migrations.AddIndex(
            model_name="question",
            index=models.Index(
                fields=["language", "category", "difficulty", "status", "batch"],
                name="decks_quest_languag_23cecc_idx",
            ),
        ),
        migrations.AddConstraint(
            model_name="question",
            constraint=models.CheckConstraint(
                condition=models.Q(("category", ""), ("status", "published"), _negated=True),
                name="published_has_a_colour",
                violation_error_message="Choose a colour before you publish the question.",
            ),
        ),
        migrations.AddConstraint(
            model_name="slot",
            constraint=models.UniqueConstraint(
                fields=("card", "category"), name="one_question_a_colour"
            ),
        ),
    ]
