import gzip
import json

import pytest

from rubrique import Example, InputError
from rubrique.documents.corpus import CorpusOptions, read_corpus
from tests.support import written

CLEAN = 'text,label\n"Le café, très chaud, est déjà prêt",drink\nA good match,sport\nGreen tea,drink\n'
EXPECTED = [
    Example("Le café, très chaud, est déjà prêt", ("drink",)),
    Example("A good match", ("sport",)),
    Example("Green tea", ("drink",)),
]


def lines(pattern, head=""):
    return head + "".join(pattern.format(text=each.text, label=each.labels[0]) + "\n" for each in EXPECTED)


def read(tmp_path, name, content, **options):
    notes = []
    path = written(tmp_path / name, content if isinstance(content, bytes) else content.encode())
    return read_corpus(path, CorpusOptions(notify=notes.append, **options)), notes


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("clean.csv", CLEAN),
        ("bom.csv", CLEAN.encode("utf-8-sig")),
        ("wide.csv", CLEAN.encode("utf-16")),
        ("windows.CSV", CLEAN.replace("\n", "\r\n").encode("cp1252")),
        ("mac.csv", CLEAN.replace("\n", "\r")),
        ("packed.csv.gz", gzip.compress(CLEAN.encode())),
        ("titled.csv", "Export of March,\n\n" + CLEAN.replace("sport\n", "sport\n,\n\ntext,label\n")),
        ("semicolons.csv", lines("7;{label};{text};", "Id; Category ;TEXT;\n")),
        ("tabs.tsv", lines("{text}\t{label}", "text\tlabel\n")),
        ("headless.txt", lines("{text}\t{label}")),
        ("lines.jsonl", lines('{{"Text": "{text}", "label": "{label}"}}\n')),
        ("lists.jsonl", lines('{{"text": "<p>{text}</p>", "labels": ["{label}"]}}').encode("utf-8-sig")),
        (
            "list.json",
            json.dumps([{"text": each.text, "label": each.labels[0]} for each in EXPECTED], indent=2),
        ),
        ("fasttext.train", lines("__label__{label} {text}")),
        ("trailing.txt", lines("{text} __label__{label}")),
        ("cases.csv", CLEAN.replace("tea,drink", "tea, Drink ")),
    ],
)
def test_every_form_reads_as_the_clean_file(tmp_path, name, content):
    assert read(tmp_path, name, content)[0] == EXPECTED


def test_single_quotes_and_stray_quotes(tmp_path):
    quoted, _ = read(tmp_path, "a.csv", "x;'one; two'\ny;three\nx;four\n")
    stray, _ = read(tmp_path, "a.tsv", 'text\tlabel\n"Yes" she said\tx\n"Open\ty\n')
    assert [each.text for each in quoted + stray] == ["one; two", "three", "four", '"Yes" she said', '"Open']


def test_columns_by_name_and_by_number(tmp_path):
    named, _ = read(tmp_path, "a.csv", "a,b,c\n1,hello,x\n", text_column="B", label_column="c")
    numbered, _ = read(tmp_path, "a.csv", "1,hello,x\n", text_column="2", label_column="3")
    assert named == numbered == [Example("hello", ("x",))]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "text,labels\nhello,a|b\n"),
        ("a.csv", "text,tags\nhello,\"['a', 'b']\"\n"),
        ("a.jsonl", '{"text": "hello", "labels": ["a", "b", "a"]}'),
        ("a.txt", "__label__a __label__b hello"),
    ],
)
def test_several_labels(tmp_path, name, content):
    assert read(tmp_path, name, content)[0] == [Example("hello", ("a", "b"))]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "text,kind\nhello,a\nbye,a\n", "no column 'label'.*'text', 'kind'"),
        ("a.csv", "prose;label\nhello;a\n", "no column 'text'.*'prose', 'label'"),
        ("a.csv", "text,label\nhello,a\nbye,\n", "Line 3 of .*a.csv has no label"),
        ("a.csv", "text,label\n,a\n", "Line 2 .* has no text"),
        ("a.csv", "text,label\nhello, you,a\n", "Line 2 .* has 3 cells, not 2"),
        ("a.csv", 'text,label\n"a, b",x\n"open,y\n"c, d",x\n"e, f",x\n', "Line 3 .* quote"),
        ("a.csv", "text,label\n", "holds no text"),
        ("a.csv", "", "holds no text"),
        ("a.jsonl", '{"text": "a", "label": "b"}\n{"text": ', "Line 2 .* is not JSON"),
        ("a.jsonl", '{"text": "a", "kind": "b"}', "no field 'label', only: text, kind"),
        ("a.jsonl", '{"text": "a", "label": {"b": 1}}', "neither a string nor a number"),
        ("a.jsonl", "[" * 100_000, "is not JSON"),
        ("a.json", '[{"text": "a", "label": "b"}, 5]', "Record 2 of .* not a JSON object"),
        ("a.txt", "__label__a hello\nbye\n", "Line 2 .* has no label"),
        ("a.pdf", "%PDF-1.7", "a.pdf cannot be read. It is not text"),
        ("a.csv.gz", "text,label\n", "Cannot read .*a.csv.gz"),
    ],
)
def test_faults_are_named(tmp_path, name, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, name, content)


def test_labels_that_look_like_ids_get_a_note(tmp_path):
    _, notes = read(tmp_path, "a.csv", "text,label\n" + "".join(f"owl,{n}\n" for n in range(200)))
    assert notes == ["200 examples have 200 labels. Is that the right column?"]


def test_a_skipped_row_is_named(tmp_path):
    examples, notes = read(tmp_path, "a.csv", CLEAN + "No label,\n", skip_unreadable=True)
    assert examples == EXPECTED
    assert len(notes) == 1 and "Line 5" in notes[0]


@pytest.mark.parametrize(
    ("name", "content"),
    [("a.txt", lines("{text}\n")), ("a.csv", CLEAN), ("a.jsonl", lines('{{"text": "{text}"}}'))],
)
def test_unlabelled_texts(tmp_path, name, content):
    assert read_texts(written(tmp_path / name, content.encode())) == [each.text for each in EXPECTED]


def read_texts(path):
    return [example.text for example in read_corpus(path, CorpusOptions(labelled=False))]
