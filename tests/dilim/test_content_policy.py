import re

import pytest
from django.conf import settings

INLINE = re.compile(
    r"""<script(?![^>]*\ssrc=)(?![^>]*type="application/json")
    | <style
    | <[a-z][^<>]*\s(on[a-z]+|style)\s*=\s*["']
    | javascript:
    | setAttribute\(["'](on[a-z]+|style)["']
    | \beval\( | new\ Function\(""",
    re.VERBOSE | re.IGNORECASE,
)


def policy_of(response):
    directives = response.headers["Content-Security-Policy"].split("; ")
    return dict(each.split(" ", 1) for each in directives)


def test_no_page_or_script_holds_inline_script_or_style():
    root = settings.RESOURCES
    files = [*root.glob("templates/**/*.html"), *root.glob("*/static/**/*.js")]
    assert len(files) > 100
    assert {file: found[0] for file in files if (found := INLINE.search(file.read_text()))} == {}


@pytest.mark.parametrize(
    "markup",
    [
        "<script>go()</script>",
        '<a\n onclick="go()">',
        '<a href="javascript:go()">',
        "<p style='x'>",
    ],
)
def test_that_walk_would_find(markup):
    assert INLINE.search(markup)


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/admin/login/",
        "/api/v1/docs/",
        "/nowhere/",
        "/api/v1/games/NOWHERE/",
        "/static/dilim/mark.svg",
    ],
)
def test_every_way_through_the_server_sends_the_policy(server, path):
    assert policy_of(server.http("GET", path)) == {
        "default-src": "'self'",
        "img-src": "'self' data: blob:",
        "media-src": "'self' blob:",
        "object-src": "'none'",
        "base-uri": "'none'",
        "form-action": "'self'",
        "frame-ancestors": "'none'",
    }


def test_an_uploaded_file_is_never_taken_for_a_page(admin_client):
    name = f"questions/{'a' * 32}.png"
    (settings.MEDIA_ROOT / name).parent.mkdir(parents=True, exist_ok=True)
    (settings.MEDIA_ROOT / name).write_text("<script>go()</script>")
    response = admin_client.get(f"/admin/decks/media/{name}")
    assert response["Content-Type"] == "image/png"
    assert response["X-Content-Type-Options"] == "nosniff"
    assert policy_of(response)["default-src"] == "'self'"
