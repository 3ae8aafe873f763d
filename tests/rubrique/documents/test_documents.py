import base64
from email.message import EmailMessage
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import InputError
from rubrique.documents.decoding import text_of
from rubrique.documents.reader import plain_text


@pytest.mark.parametrize(
    ("document", "words"),
    [
        ("<html><head><title>Owls</title><style>p {color: red}</style></head><p>hunt</p>", "Owls hunt"),
        ("<p>one</p><p>two</p><script>var secret = 1</script><!-- note -->", "one two"),
        ("<div class='menu'>un<b>broken</b> caf&eacute;</div>", "unbroken café"),
        ("<html><body>inside</body></html> after", "inside after"),
        ("<div>" * 5000 + "deep", "deep"),
        ("<p>nul\0byte</p>", "nul byte"),
        ("HTTP/1.1 200 OK\r\nServer: x\r\nContent-Type: text/html\r\n\r\n<p>page</p>", "page"),
        ("Odd Alert: moved\nServer: x\nDate: today\n\n<p>page</p>", "page"),
        ("Path: a!b\nNewsgroups: sci.med\nSubject: Sore\n throat\n\nIt hurts.", "Sore throat It hurts."),
        ("From a@b Mon\nFrom: a@b\nSubject: =?utf-8?q?Caf=C3=A9?=\n\nNoir, déjà", "Café Noir, déjà"),
    ],
)
def test_markup_and_headers_go(document, words):
    assert plain_text(document).split() == words.split()


@pytest.mark.parametrize(
    "text", ["if a <b and c> d", "Note: buy milk\nAlso: bread\n\nThanks", "Date: soon\n\nYes", "<ACME> rose"]
)
def test_plain_text_stays(text):
    assert plain_text(text) == text


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
@pytest.mark.parametrize(("body", "subtype"), [("Très bon", "plain"), ("<p>Très <i>bon</i></p>", "html")])
def test_mime_mail_gives_its_body_without_attachments(encoding, body, subtype):
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "a@example.org", "Été"
    mail.set_content(body, subtype=subtype, cte=encoding)
    mail.add_attachment(b"secret" * 50, maintype="application", subtype="zip")
    assert plain_text(mail.as_bytes().decode()).split() == ["Été", "Très", "bon"]


def test_mail_in_an_unknown_character_set_is_still_decoded():
    headers = "From: a@b\nContent-Type: text/plain; charset=odd\nContent-Transfer-Encoding: base64\n\n"
    assert plain_text(headers + base64.b64encode(b"hello there").decode()) == "hello there"


@pytest.mark.parametrize(
    "rest",
    [
        "Content-Type: multipart/mixed; boundary=b" + ";" * 1_000_000 + "\n\n--b\n\nowl\n--b--",
        "Subject: " + "=?x?b?a;" * 200_000 + "\n\nowl",
        "Content-Type: multipart/mixed; boundary=b\n\n--b\n\nowl\n--b\n"
        + "".join(f"Content-Type: multipart/mixed; boundary={n}\n\n--{n}\n" for n in range(5_000))
        + "\n" * 1_000_000,
    ],
    ids=["parameters", "subject", "nesting"],
)
def test_a_monstrous_message_is_read(rest):
    # Work that grew with the square of the length would not end.
    assert plain_text(f"From: a\nDate: now\n{rest}").endswith("owl")


PIECES = [
    "From: a\n",
    "Subject: =?x?b?",
    "Content-Type: multipart/mixed; boundary=",
    "\n",
    "--",
    "<p>",
    "é",
    "\ud800",
    "Content-Transfer-Encoding: quoted-printable\n",
    "; charset=",
    '"',
    "=",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3)).map("".join))
def test_any_message_gives_text_without_its_sender(rest):
    assert "hidden-sender" not in plain_text(f"Date: now\nFrom: hidden-sender@example.org\n{rest}\n\n")


@pytest.mark.parametrize(
    "content", [b"%PDF-1.7 stream", b"PK\3\4\24\0\0\0" + Random(0).randbytes(3000)], ids=["pdf", "zip"]
)
def test_binary_content_is_refused(content):
    with pytest.raises(InputError, match="not text"):
        text_of(content)
