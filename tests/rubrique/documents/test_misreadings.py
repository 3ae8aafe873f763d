"""Ordinary inputs that are easily misread, each with its right reading."""

import pytest

from rubrique import Categorizer, Example, InputError, NotFoundError, TrainedClassifier
from rubrique.analysis.analyzer import analyzer_for
from rubrique.documents.corpus import CorpusOptions, read_corpus
from rubrique.documents.reader import main_text, plain_text, read_documents
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.xml import read_site
from tests.support import written

STORY = " ".join(["Owls hunt voles over the wet meadows as soon as night falls."] * 4)
MAIL = "From: a@example.org\nMIME-Version: 1.0\n"


def multipart(kind, *parts):
    return (
        f'{MAIL}Content-Type: multipart/{kind}; boundary="b"\n\n'
        + "".join(f"--b\n{part}\n" for part in parts)
        + "--b--"
    )


@pytest.mark.parametrize(
    "document",
    [
        f"<html><body><div aria-hidden='true'><p>{STORY}</p></div><p>Subscribe</p></html>",
        f"<html><body><p>Wait</p><noscript><p>{STORY}</p></noscript></body></html>",
        f"<html><body><p>Hello</p></body></html><p>{STORY}</p>",
        f"<html><body><div>{'<a href=x>Tennis</a> | ' * 20}</div><p>{STORY}</p></body></html>",
        multipart(
            "alternative", "Content-Type: text/plain\n\n \xa0", f"Content-Type: text/html\n\n<p>{STORY}</p>"
        ),
        multipart(
            'related; start="<m>"', "Content-Type: text/html\n\n<p>Tennis</p>", f"Content-ID: <m>\n\n{STORY}"
        ),
    ],
    ids=["covered", "noscript", "after the end", "menu", "blank part", "main part"],
)
def test_the_story_is_found(document):
    assert STORY in main_text(document) and "Tennis" not in main_text(document)


@pytest.mark.parametrize(
    "text",
    [
        "Topic: owls\nDate: Friday\nFrom: the warden\n\nSee above.",
        "Date: Friday\nTo: all\nSubject: owls\nPlace: the barn\n\nSee above.",
        "Put a <script> tag first, and the owls will show.",
        "The closing </div> is missing, so a <br> shows and the owls do not.",
    ],
)
def test_plain_text_stays_whole(text):
    assert main_text(text) == plain_text(text) == text


def test_readings_and_mail_charsets():
    assert plain_text("<p><ruby>山<rp>(</rp><rt>やま</rt><rp>)</rp></ruby>道</p>") == "山道"
    assert main_text("<p><ruby>山<rt>やま</rt></ruby>道</p>") == "山道"
    body = "山道".encode("iso-2022-jp").decode()
    assert plain_text(f"{MAIL}Content-Type: text/plain; charset=iso-2022-jp\n\n{body}") == "山道"


@pytest.mark.parametrize(
    ("language", "odd", "clean"),
    [
        ("en", "ｈｕｎｔｉｎｇ\u3000ｏｗｌｓ", "hunting owls"),
        ("en", "ﬂying ﬁnches", "flying finches"),
        ("en", "hun\u2060ting\u200e owls\u200f", "hunting owls"),
        ("de", "Schilf\u200cinsel", "Schilfinsel"),
        ("fr", "l\u02bcoiseau", "l'oiseau"),
        ("ru", "сова\u0301 лета\u0301ет", "сова летает"),
        ("he", "שָׁלוֹם", "שלום"),
        ("ar", "ﻛﺘﺎﺏ", "كتاب"),
        ("pl", "𝓢owa", "Sowa"),
    ],
)
def test_other_spellings_give_the_same_words(language, odd, clean):
    analyzer = analyzer_for(language)
    assert analyzer.analyze(odd).words == analyzer.analyze(clean).words != []


def test_an_older_analysis_stays_as_it_was():
    assert analyzer_for("en", 1).analyze("C++ C# ﬂying").words == ["c", "c", "fly"]
    assert len(set(analyzer_for("en").analyze("C++, C# or C").words)) == 3
    assert len(analyzer_for("pl", 1).analyze("𝓟iję mleko").words) == 2


@pytest.mark.parametrize(
    ("code", "usual", "word"), [("simple", "en", "owls"), ("cz", "cs", "sovami"), ("jp", "ja", "飛んだ")]
)
def test_usual_codes_keep_their_stemmer(code, usual, word):
    assert analyzer_for(code).analyze(word).words == analyzer_for(usual).analyze(word).words != [word]


def test_detection_sees_through_capitals_and_padding(fresh_server):
    categorizer = Categorizer(fresh_server.data_dir)
    with pytest.raises(NotFoundError, match="Spanish"):
        categorizer.categorize("LOS BÚHOS CAZAN RATONES POR LA NOCHE EN LOS CAMPOS DEL NORTE DEL PAÍS.")
    padded = categorizer.categorize("\u034f \u200c \xa0 " * 400 + "The central bank raised interest rates.")
    assert (padded.language, padded.categories[0].title) == ("sample-en", "Central banks")


def test_a_missing_value_is_an_input_error():
    with pytest.raises(InputError, match="missing"):
        Categorizer().categorize(float("nan"))
    with pytest.raises(InputError, match="example 2 is missing"):
        TrainedClassifier.fit([Example("owl", ("a",)), Example(None, ("b",))])


@pytest.mark.parametrize(
    ("name", "content", "labels", "note"),
    [
        ("a.tsv", 'text\tlabel\n"Owls, he said\ta\nships\tb\na mast of 9"\tb', ["a", "b", "b"], ""),
        ("a.tsv", 'text\tlabel\n"Owls\nat night"\ta\nships\tb', ["a", "b"], ""),
        ("a.csv", "text,label\nw,3\nx,3.0\ny,03\nz,3.10", ["3", "3", "3", "3.10"], "'03' is read as '3'"),
        ("a.csv", "text,labels\nx,\"['Law, Order', 'Tax']\"\ny,['Tax']", ["Law, Order+Tax", "Tax"], ""),
        (
            "a.csv",
            'text,labels\nx,"Law, Order"\ny,"Law, Order"\nz,Tax',
            ["Law+Order", "Law+Order", "Tax"],
            "together",
        ),
        ("a.csv", "id,text,owls,ships\n0,x,1,0\n1,y,TRUE,1", ["owls", "owls+ships"], ""),
        ("a.csv", "text,label,source\nowls, at night,a\nships,b", ["at night", "b"], "rows of 2 and 3 cells"),
        ("a.txt", "__label__1, owls\n__label__2,ships\n__label__1,__label__2 , both", ["1", "2", "1+2"], ""),
        ("a.tsv", "x\t<u:a>\ny\t<u:a>\nz\t<u:b> <u:a>", ["u:a", "u:a", "u:b+u:a"], "no header"),
    ],
)
def test_tables(name, content, labels, note, tmp_path):
    notes = []
    examples = read_corpus(written(tmp_path / name, content.encode()), CorpusOptions(notify=notes.append))
    assert ["+".join(example.labels) for example in examples] == labels
    assert note in " ".join(notes) if note else not notes


def test_a_line_in_another_encoding_is_named(tmp_path):
    data = "text,label\nété,a\nforêt,b\n".encode() + "marée,b\n".encode("cp1252")
    with pytest.raises(InputError, match="Line 4 is not in UTF-8"):
        read_corpus(written(tmp_path / "a.csv", data))


@pytest.mark.parametrize(("first", "column"), [("review", None), ("2", "2")])
def test_a_first_row_of_data_is_no_header(first, column, tmp_path):
    path = written(tmp_path / "a.csv", f"{first},Owls hunt\n1,Ships sail\n{first},Bread bakes".encode())
    found = [each.content for each in read_documents([path], text_column=column)]
    assert found == ["Owls hunt", "Ships sail", "Bread bakes"]


@pytest.mark.parametrize(
    ("markup", "prose"),
    [
        ("{|\n|-\n| cell\n{{s-end}}\nOwls hunt.\n{{s-start}}\n| cell\n|}", "Owls hunt."),
        ("{{start}}\n{{!}}- style=x\n{{!}} cell\n{{end}}\nOwls hunt.", "Owls hunt."),
        ("{{Box|a={|b=c}}Owls hunt.{{Box|a=}|b=c}}", "Owls hunt."),
        ("{{Box|a={{{1|x}}}}}Owls hunt.", "Owls hunt."),
        ("[[owls::hunt]]", "owls hunt"),
        ("[[Media:A.ogg|Owls]] [[commons:File:B.jpg|hunt]][[File:C.jpg|thumb|A caption]]", "Owls hunt"),
    ],
)
def test_wikitext(markup, prose):
    assert wikitext.plain_text(markup, read_site(sample_dump("sample-en"))) == prose
