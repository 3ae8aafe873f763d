"""Office files and containers, through the reader, the command and HTTP."""

import gzip
import io
import json
import shutil
import subprocess
import tarfile
import zipfile

import duckdb
import pypdfium2
import pytest

from rubrique import InputError
from rubrique.documents.corpus import read_corpus
from rubrique.documents.reader import document_text, main_text, read_documents
from tests.support import rubrique, written

TEXTS = [
    "The central bank raised interest rates to curb inflation.",
    "The striker scored twice in the football cup final.",
]
TITLES = ["Central banks", "Football"]


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def docx(body, doctype=""):
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'{doctype}<document xmlns="{namespace}"><body>{body}</body></document>'
    return zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": document})


def open_document(kind, body):
    prefixes = (
        f'xmlns:{each}="urn:oasis:names:tc:opendocument:xmlns:{each}:1.0"'
        for each in ("office", "text", "table")
    )
    content = (
        f"<office:document-content {' '.join(prefixes)}><office:body><office:{kind}>{body}</office:{kind}>"
    )
    members = {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": "<manifest/>",
        "content.xml": f"{content}</office:body></office:document-content>",
    }
    return zipped(members, zipfile.ZIP_STORED)


def ods(*sheets):
    def row(cells):
        own = (
            f'<table:table-cell office:value-type="string"><text:p>{cell}</text:p></table:table-cell>'
            for cell in cells
        )
        return f"<table:table-row>{''.join(own)}</table:table-row>"

    tables = (
        f'<table:table table:name="S{n}">{"".join(map(row, rows))}</table:table>'
        for n, rows in enumerate(sheets)
    )
    return open_document("spreadsheet", "".join(tables))


def warc(*responses):
    head = "WARC/1.1\r\nWARC-Type: response\r\nContent-Type: application/http; msgtype=response\r\n"
    return "".join(
        f"{head}WARC-Target-URI: https://example.org/{n}\r\nContent-Length: {len(body)}\r\n\r\n{body}\r\n\r\n"
        for n, body in enumerate(responses)
    ).encode()


def response(text, status=200, kind="text/html"):
    return f"HTTP/1.1 {status} X\r\nContent-Type: {kind}\r\n\r\n<html><p>{text}</p></html>"


_MESSAGES = "".join(
    f"From a@example.org Mon Jan  4 10:00:00 2027\nFrom: a@example.org\nTo: b\n\n{text}\n\n" for text in TEXTS
)
_ITEMS = "".join(f"<item><description>&lt;p&gt;{text}&lt;/p&gt;</description></item>" for text in TEXTS)
_ENTRIES = "".join(f"<entry><title>{text}</title></entry>" for text in TEXTS)
CONTAINERS = {
    "a.rss": f'<?xml version="1.0"?><rss version="2.0"><channel>{_ITEMS}</channel></rss>'.encode(),
    "a.xml": f'<?xml version="1.0" encoding="utf-16"?><feed>{_ENTRIES}</feed>'.encode("utf-16"),
    "Inbox": _MESSAGES.encode(),
    "a.warc": warc(
        response(TEXTS[0]), response("Gone", 404), response("", kind="image/png"), response(TEXTS[1])
    ),
    "a.zip": zipped(
        {"a.txt": TEXTS[0], "__MACOSX/._a.txt": "x", "b.docx": docx(f"<p><r><t>{TEXTS[1]}</t></r></p>")}
    ),
    "a.tar": tarred({"./a.txt.gz": gzip.compress(TEXTS[0].encode()), "./b.zip": zipped({"b.txt": TEXTS[1]})}),
    "a.ods": ods([["Notes"]], [["My texts"], ["id", "Text"], *enumerate(TEXTS)]),
}


def texts_of(path):
    return [
        each.error
        or main_text(document_text(each.content) if isinstance(each.content, bytes) else each.content)
        for each in read_documents([path])
    ]


@pytest.mark.parametrize("name", CONTAINERS)
def test_a_container_gives_a_document_for_each_item(name, tmp_path, fresh_server):
    data = CONTAINERS[name]
    assert texts_of(written(tmp_path / name, data)) == TEXTS
    if name != "a.ods":
        assert texts_of(written(tmp_path / f"{name}.gz", gzip.compress(data))) == TEXTS
    body = {"content": data, "headers": {"Content-Type": "application/octet-stream"}}
    results = fresh_server.client.post("/categorize/batch", **body).json()["results"]
    assert [result["categories"][0]["title"] for result in results] == TITLES
    refusal = fresh_server.client.post("/classify", **body)
    assert refusal.status_code == 422 and "/batch" in refusal.json()["detail"]


def test_an_archive_gives_a_json_list_that_names_its_members(tmp_path, fresh_server):
    path = written(tmp_path / "a.zip", CONTAINERS["a.zip"])
    done = rubrique("categorize", path, "--format", "json", RUBRIQUE_DATA_DIR=str(fresh_server.data_dir))
    assert [each["file"] for each in json.loads(done.stdout)] == [f"{path}/a.txt", f"{path}/b.docx"]


def test_word_processors_files_give_what_a_reader_sees():
    runs = "<r><t>Cen</t></r><del><r><delText>x</delText></r></del><r><t>tral</t><tab/><t>bank</t></r>"
    assert (
        document_text(docx(f"<p>{runs}</p><p><r><instrText>PAGE</instrText><t>Rates</t></r></p>"))
        == "Central\tbank\nRates"
    )
    spans = "Cen<text:span>tral</text:span><text:s/><office:annotation>x</office:annotation>bank"
    assert (
        document_text(open_document("text", f"<text:h>{spans}</text:h><text:p>Rates</text:p>"))
        == "Central bank\nRates"
    )


def test_xml_expands_no_entities(tmp_path):
    doctype = '<!DOCTYPE document [<!ENTITY secret "expanded">]>'
    assert document_text(docx("<p><t>a &secret;b</t></p>", doctype)) == "a b"
    feed = f"{doctype}<rss><channel><item><title>&secret;</title></item></channel></rss>"
    assert texts_of(written(tmp_path / "a.rss", feed.encode())) == [
        "It declares XML entities, which are refused."
    ]


@pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on PATH")
def test_a_pdf_that_a_browser_printed(tmp_path, fresh_server):
    page = written(tmp_path / "a.html", f"<p>{TEXTS[0]}</p>".encode())
    options = [
        "--headless",
        "--no-sandbox",
        "--no-pdf-header-footer",
        f"--user-data-dir={tmp_path / 'profile'}",
    ]
    subprocess.run(
        ["chromium", *options, f"--print-to-pdf={tmp_path / 'a.pdf'}", page.as_uri()], check=True, timeout=120
    )
    assert texts_of(tmp_path / "a.pdf") == TEXTS[:1]
    body = {"content": (tmp_path / "a.pdf").read_bytes(), "headers": {"Content-Type": "application/pdf"}}
    assert fresh_server.client.post("/categorize", **body).json()["categories"][0]["title"] == TITLES[0]


def blank_pdf():
    with pypdfium2.PdfDocument.new() as document:
        document.new_page(100, 100)
        document.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (blank_pdf(), "no text layer"),
        (b"%PDF-1.7 cut", "damaged PDF"),
        (docx("<p>"), "damaged or encrypted DOCX"),
        (docx(" " * 30_000_000), "unpacks to over"),
        (b"\xd0\xcf\x11\xe0" + bytes(600), "pre-2007"),
        (zipped({"[Content_Types].xml": "", "ppt/presentation.xml": ""}), "not text"),
    ],
    ids=range(6),
)
def test_an_unreadable_document_says_why(data, cause):
    with pytest.raises(InputError, match=cause):
        document_text(data)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.zip", zipped({"a.txt": " " * 30_000_000}), "unpacks to over"),
        ("a.zip", zipped({"b.zip": zipped({"c.zip": zipped({"d.txt": "x"})})}), "inside 2 others"),
        ("a.zip", CONTAINERS["a.zip"][:80], "not a zip file"),
        ("a.ods", ods([["text"], ["a"]], [["text"], ["b"]]), "several sheets: S0, S1"),
        ("a.xlsx", b"text", "damaged or encrypted spreadsheet"),
        ("a.parquet", b"PAR1", "damaged or encrypted Parquet"),
    ],
    ids=range(6),
)
def test_an_unreadable_container_says_why(name, data, cause, tmp_path):
    [error] = texts_of(written(tmp_path / name, data))
    assert cause in error


def test_one_corpus_in_three_formats(tmp_path):
    rows = [["label", "text"], *zip(TITLES, TEXTS, strict=True)]
    table = written(tmp_path / "a.csv", "\n".join(map(",".join, rows)).encode())
    duckdb.read_csv(str(table), header=True).write_parquet(str(tmp_path / "a.parquet"))
    assert (
        read_corpus(tmp_path / "a.parquet")
        == read_corpus(written(tmp_path / "a.ods", ods(rows)))
        == read_corpus(table)
    )


def test_a_compressed_body_is_unpacked_within_the_limit(fresh_server):
    def post(data):
        headers = {"Content-Type": "application/gzip"}
        return fresh_server.client.post("/categorize/batch", content=gzip.compress(data), headers=headers)

    for name in ("a.rss", "a.tar", "a.warc", "a.zip"):
        assert [
            result["categories"][0]["title"] for result in post(CONTAINERS[name]).json()["results"]
        ] == TITLES
    refusal = post(b"PAR1\x15" + bytes(30_000_000))
    assert refusal.status_code == 422 and "unpacks to over" in refusal.json()["detail"]


def test_a_compressed_member_is_unpacked_within_the_limit(tmp_path):
    [error] = texts_of(written(tmp_path / "a.zip", zipped({"a.txt.gz": gzip.compress(b" " * 30_000_000)})))
    assert "unpacks to over" in error


def test_a_web_archive_needs_no_seeking(tmp_path, fresh_server):
    assert texts_of(written(tmp_path / "a.tar", tarred({"a.warc": CONTAINERS["a.warc"]}))) == TEXTS
    piped = CONTAINERS["a.warc"].decode()
    done = rubrique(
        "categorize", "--format", "json", stdin=piped, RUBRIQUE_DATA_DIR=str(fresh_server.data_dir)
    )
    assert [each["categories"][0]["title"] for each in json.loads(done.stdout)] == TITLES
