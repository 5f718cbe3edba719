"""No answer, note or telling file name reaches a player or the screen before the close."""

import re

from games.rules.quiz.house_rules import Style
from tests.support.every_style import NUMBER, WORDS, night_of_every_style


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
