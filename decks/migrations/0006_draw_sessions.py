import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("decks", "0005_printing"),
    ]

    operations = [
        migrations.CreateModel(
            name="DrawSession",
            fields=[
                ("token", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("used_at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("turn", models.PositiveBigIntegerField(default=0)),
                ("memory", models.BinaryField(default=b"")),
            ],
            options={
                "default_permissions": (),
            },
        ),
    ]
