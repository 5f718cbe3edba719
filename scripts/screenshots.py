"""Make the README's pictures from a new site with the starter decks: `make screenshots`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image
from playwright.sync_api import expect

from tests.support import browser, wedge_site
from tests.support.browser import LAPTOP, PHONE, Devices, part, sign_in, take_seat, type_answer
from tests.support.site import Site, until
from tests.support.table import Table, new_game

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TEAMS = ["Simit Club", "The Know-Nothings", "Quizzly Bears", "Table Nine", "Lokum & Co"]
FAMILY, TV = ["Ada", "Bora", "Nine"], (1280, 720)
CARD_PAGES, CARD_DPI, CARD_GAP = (2, 3), 200, 30


def admin(devices: Devices, site: Site) -> None:
    page = sign_in(devices.open(site, "/admin/decks/question/?language=en&o=1", LAPTOP))
    page.screenshot(path=PICTURES / "admin.png")


def quiz(devices: Devices, site: Site) -> None:
    table = Table(site, "starter-en")
    screen = devices.open(site, f"/screen/{table.code}/", TV, reduced_motion="reduce")
    phone = devices.open(site, f"/play/{table.code}/", (PHONE[0], 640), device_scale_factor=2)
    take_seat(phone, TEAMS[0])
    others = [table.join(name) for name in TEAMS[1:]]
    table.lead("start")
    for number in range(4):
        question = table.view(table.host)["question"]
        expect(part(phone, "text")).to_have_text(question["text"])
        type_answer(phone, question["answer"])
        for token in others[: number + 1]:
            table.answer(token, question["answer"])
        phone.screenshot(path=PICTURES / "phone.png")
        table.lead("close", "next")
        expect(part(screen, "answer")).to_have_text(question["answer"])
        screen.screenshot(path=PICTURES / "screen.png")
        table.lead("next")


def wedge_game(devices: Devices, site: Site) -> None:
    table = wedge_site.Served.opened(site, short=True)
    tokens = [table.join(name) for name in FAMILY]
    view = table.lead("start")
    while view["phase"] != "question" or sum(len(each["wedges"]) for each in view["players"]) < 7:
        token = tokens[wedge_site.awaited(view)]
        action = table.view(token)["actions"][0]
        if view["phase"] == "question":
            knows = view["question"]["id"] % 3
            action["text"] = wedge_site.answers(site)[view["question"]["text"]] if knows else "?"
        view = table.send(token, **action).json()
    screen = devices.open(site, f"/screen/{table.code}/", TV, reduced_motion="reduce")
    expect(part(screen, "text")).to_have_text(view["question"]["text"])
    screen.screenshot(path=PICTURES / "wedge.png")


def ludo_game(devices: Devices, site: Site) -> None:
    opened = new_game(site, kind="ludo", deck=None, bots=["hard"] * 3, rules={"bot_seconds": 0})
    table = Table.at(site, opened.json()["code"], opened.json()["token"])
    token = table.join(FAMILY[0])
    table.lead("start")
    while len(actions := until(lambda: table.view(token)["actions"])) < 3:
        table.send(token, **actions[0])
    page = devices.open(site, f"/play/{table.code}/#token={token}", TV, reduced_motion="reduce")
    page.locator(".lit").first.wait_for()
    page.screenshot(path=PICTURES / "ludo.png")


def card(site: Site) -> None:
    site.output_of("print_deck", "starter-en", "-o", "cards.pdf", "--layout", "single")
    pdf = pypdfium2.PdfDocument(site.folder / "cards.pdf")
    front, back = (pdf[side].render(scale=CARD_DPI / 72).to_pil() for side in CARD_PAGES)
    both = Image.new("RGBA", (2 * front.width + CARD_GAP, front.height))
    both.paste(front, (0, 0))
    both.paste(back, (front.width + CARD_GAP, 0))
    both.save(PICTURES / "card.png", optimize=True)


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        site.serve()
        with browser.chromium() as chromium:
            admin(Devices(chromium), site)
            for game in (quiz, wedge_game, ludo_game):
                game(Devices(chromium), site)
        card(site)


if __name__ == "__main__":
    main()
