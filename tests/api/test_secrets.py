"""No answer, note or telling file name reaches a player or the screen before the close."""

import json
import re

from games.rules.quiz.plan import Style
from tests.support import media
from tests.support.table import Table

# Each round's question has its own answer, variant, note and author: all begin with its word.
WORDS = dict(zip(Style, ["alpaca", "bison", "cheetah", "dingo", "egret", "ferret"], strict=True))
NUMBER = "7351942"
NIGHT = """
import json, pathlib, random
from decks.media.storing import store
from games.box import copy
from games.quiz.opening import open_night
from games.rules.game import HOST
from games.rules.quiz.plan import HouseRules, Round, Style
from games.rules.quiz.styling import styled
from games.tokens import token_for

rounds, questions = [], []
for style, fields in json.loads(pathlib.Path("night.json").read_text()).items():
    if name := fields.pop("file"):
        fields["media"] = store(name, pathlib.Path(name).read_bytes())
    rounds.append(Round(style=Style(style), questions=1))
    questions.append(styled(copy(Question.objects.create(**fields)), Style(style), random))
game = open_night(HouseRules(rounds=tuple(rounds)), questions, [], title="Animals", by=None)
print(game.code, token_for(game, HOST))
"""


def night_of_every_style(site):
    files = {Style.PICTURE: "dingo.jpg", Style.SOUND: "egret.mp3"}
    (site.folder / "dingo.jpg").write_bytes(media.picture("jpg", comment=b"dingo"))
    (site.folder / "egret.mp3").write_bytes(media.sound("mp3", title="egret"))
    questions = {
        style: {
            "text": f"Riddle {number}?",
            "answer": NUMBER if style is Style.NEAREST else f"{word} right",
            "accept": [f"{word} variant"],
            "reject": [f"{word} refused"],
            "distractors": [f"{word} wrong"],
            "note": f"{word} note",
            "source": f"{word} source",
            "licence": "CC BY 4.0",
            "category": "science",
            "file": files.get(style),
        }
        for number, (style, word) in enumerate(WORDS.items(), 1)
    }
    (site.folder / "night.json").write_text(json.dumps(questions))
    return Table.at(site, *site.output_of("shell", "-c", NIGHT).split()[-2:])


def all_that_can_be_fetched(table, token):
    paths = [f"/play/{table.code}/", f"/screen/{table.code}/"]
    if name := table.view()["question"]["media"]:
        paths.append(f"/play/{table.code}/media/{name}")
    replies = [table.site.http("GET", path).raise_for_status() for path in paths]
    replies += [table.ask("GET", route, who) for route in ("", "results/") for who in (token, None)]
    return "".join(f"{reply.headers}{reply.content}" for reply in replies)


def test_in_no_style_does_anything_tell_the_answer_before_the_close(server):
    table = night_of_every_style(server)
    ayla, bora = table.join("Ayla"), table.join("Bora")
    with table.socket(ayla) as phone, table.socket() as screen:
        table.lead("start")
        for number, (style, word) in enumerate(WORDS.items(), 1):
            key = table.view(table.host)["question"]
            table.answer(bora, key["right_choice"] or key["answer"])  # nor does a rival's answer
            seen = all_that_can_be_fetched(table, ayla)
            table.lead("close")
            for socket in (phone, screen):
                socket.next("view", phase="review")
                seen += str(socket.heard)
                socket.heard.clear()

            on_offer = {key["claim"], *key["choices"]} - {None, "true", "false"}
            still_secret = "|".join([*WORDS.values()][number - 1 :])
            assert set(re.findall(rf"(?:{still_secret})(?: \w+)?|{NUMBER}", seen)) == on_offer
            assert len(on_offer) == {Style.CHOICE: 2, Style.TRUE_FALSE: 1}.get(style, 0)
            shown = table.view(ayla)["question"]
            assert not {"answer", "right_choice", "right_count", "given"} & set(shown)
            assert f"Riddle {number + 1}" not in seen

            table.lead("next")
            assert screen.next("view", phase="reveal")["view"]["question"]["note"] == f"{word} note"
            while table.lead("next")["phase"] == "interval":
                pass
