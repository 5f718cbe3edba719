from concurrent.futures import ThreadPoolExecutor

from tests.support.table import Table


def test_no_acknowledged_answer_is_lost_to_a_kill(site_on_either):
    site = site_on_either
    site.import_capitals()
    table = Table(site.serve(), questions=1, seconds=60)
    with ThreadPoolExecutor(8) as pool:
        tokens = list(pool.map(table.join, map(str, range(24))))
        version, right = table.lead("start")["version"], table.right_answer()
        replies = list(pool.map(lambda token: table.answer(token, right, id="mine"), tokens))
    site.kill()
    assert {reply.status_code for reply in replies} == {200}

    site.serve()
    view = table.view(tokens[0])
    assert (view["phase"], view["paused"], view["you"]["answer"]["text"]) == (
        "question",
        True,
        right,
    )
    assert view["version"] > version and 0 < view["question"]["seconds_left"] <= 60
    assert table.answer(tokens[0], "A resend with the same id", id="mine").status_code == 200
    table.lead("resume", "close")
    assert [(p["seat"], p["score"]) for p in table.results()] == [(seat, 1) for seat in range(24)]
    assert "Traceback" not in site.log
