import quopri

import pytest

from rubrique.documents.html import page_text
from rubrique.documents.reader import main_text

PAGE = """<!DOCTYPE html><html><head><title>Owls at night</title></head><body>
<header><nav><ul><li><a href="/">Home</a></li><li><a href="/shop">Shop</a></li></ul></nav></header>
<div class="cookie-banner">We use cookies. Accept?</div>
<main><h1>Barn owl</h1><p>It hunts <a href="/mice">mice</a> in caf&eacute;s.</p></main>
<footer>Copyright</footer></body></html>"""
CONTENT = "Owls at night Barn owl It hunts mice in cafés."


@pytest.mark.parametrize(
    ("document", "words"),
    [
        (PAGE, CONTENT),
        (f"HTTP/1.1 200 OK\r\nServer: x\r\nContent-Type: text/html\r\n\r\n{PAGE}", CONTENT),
        ("<html><nav>nothing but a menu</nav></html>", "nothing but a menu"),
        ("<p>early</p>" + "<div>" * 100_000 + "deep", "early deep"),
        ("<p>nul\0byte \ud800</p>", "nul byte ?"),
        ("if a <b and c> d", "if a <b and c> d"),
        ("<frameset><noframes><body><p>Blood <a href=x>tests</a></p></noframes></frameset>", "Blood tests"),
        ("<title>App</title><meta name=Description content='Owl maps'><div id=root></div>", "Owl maps App"),
        (
            "From: a\nSubject: Owls\n\nOn Monday, B wrote:\n> Why?\nMice.\n-- \nA, of Harvard\n",
            "Owls > Why? Mice.",
        ),
        (
            "From: a\nSubject: Owls\n\nPliny wrote:\nOwls.\n--\n" + "x\n" * 20,
            "Owls Pliny wrote: Owls. --" + " x" * 20,
        ),
    ],
    ids=["page", "response", "menu", "deep", "odd", "plain", "frames", "script", "mail", "no signature"],
)
def test_a_page_gives_its_title_and_main_content(document, words):
    assert main_text(document).split() == words.split()


@pytest.mark.parametrize("html", ["", " ", "<!-- note -->", "<html></html>"])
def test_an_empty_page_gives_nothing(html):
    assert page_text(html) == ""


@pytest.mark.parametrize(
    "markup",
    ["<p " + " ".join(f"a{n}='>'" for n in range(500_000)) + "></p>", "<b>" * 500_000 + "</i>" * 500_000],
    ids=["attributes", "strays"],
)
def test_a_monstrous_page_is_read(markup):
    # Work that grew with the square of the length would not end.
    words = main_text(f"<p>caf&eacute;</p><script>var x</script>{markup} owl").split()
    assert (words[0], words[-1], "var" in words) == ("café", "owl", False)


def test_a_page_saved_as_one_file_keeps_its_accents():
    page = quopri.encodestring(
        "<html><title>Music</title><p>Dvořák à São Paulo, déjà vu</p></html>".encode()
    ).decode()
    saved = (
        "From: <Saved by Blink>\nSubject: Music\nMIME-Version: 1.0\n"
        'Content-Type: multipart/related;\n\ttype="text/html";\n\tboundary="b"\n\n\n'
        f"--b\nContent-Type: text/html\nContent-Transfer-Encoding: quoted-printable\n\n{page}\n--b--\n"
    )
    assert main_text(saved.replace("\n", "\r\n")) == "Music\n\nDvořák à São Paulo, déjà vu"
