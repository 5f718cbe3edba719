"""Finds English on a Turkish page: a word that the catalogues have only on their English side."""

import re
from functools import cache
from pathlib import Path

import django
from babel.messages.pofile import read_po

from tests.support.shared import ROOT

# What a page says, or has read out, but for languages' names and what declares its own language.
SAID = """() => {
  const page = document.documentElement.cloneNode(true);
  const left = "script, noscript, code, kbd, [lang]:not([lang=tr]), select[name=language] option";
  page.querySelectorAll(left).forEach(part => part.remove());
  const names = ["alt", "title", "placeholder", "aria-label"];
  return [...page.querySelectorAll("*")].flatMap(part => [
    ...[...part.childNodes].filter(node => node.nodeType === Node.TEXT_NODE).map(node => node.data),
    ...names.map(name => part.getAttribute(name) ?? ""),
    part.matches("input[type=submit]") ? part.value : "",
  ]);
}"""


def words_in(text):
    """But for addresses, file names and placeholders."""
    plain = re.sub(r"\S*\w[/.@_]\w\S*|%\(\w+\)\w|\{\w+\}|<[^>]+>", " ", text)
    return set(re.findall(r"\b[^\W\d]{3,}\b", plain.lower()))


@cache
def only_english():
    english = set()
    turkish = words_in((ROOT / "fixtures/starter-tr.json").read_text().replace('":', "_key"))
    for folder in (ROOT / "dilim", Path(django.__file__).parent):
        for path in folder.glob("**/locale/tr/LC_MESSAGES/*.po"):
            with path.open("rb") as file:
                for message in list(read_po(file))[1:]:
                    english |= words_in(str(message.id))
                    turkish |= words_in(str(message.string))
    return english - turkish


def english_on(page, names=()):
    said = [text.strip() for text in page.evaluate(SAID)]
    return [f"English: {text}" for text in said if _has_english(text, names)]


def _has_english(text, names):
    for name in names:
        text = text.replace(name, "")
    return bool(words_in(text) & only_english())
