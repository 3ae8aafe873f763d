import gzip
import shutil
import zipfile
from collections import Counter

import pytest

from rubrique import Example, InputError
from rubrique.documents.corpus import CorpusOptions, read_corpus
from tests.support import written

FILES = {"birds/owls/1.txt": "BMW owl", "birds/2.html": "<p>wren</p>", "ships/3": "mast"}
EXPECTED = [Example("wren", ("birds",)), Example("BMW owl", ("birds",)), Example("mast", ("ships",))]


def tree(root, files=FILES):
    for name, text in files.items():
        written(root / name, text.encode())
    return root


def test_top_folders_are_the_classes(tmp_path):
    assert read_corpus(tree(tmp_path)) == EXPECTED


def test_depth_takes_sub_classes(tmp_path):
    examples = read_corpus(tree(tmp_path), CorpusOptions(depth=2))
    assert [example.labels for example in examples] == [("birds",), ("birds/owls",), ("ships",)]


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar", "xztar"])
@pytest.mark.parametrize("wrapped", [False, True])
def test_an_archive_reads_as_its_folder(tmp_path, kind, wrapped):
    root = tree(tmp_path / "in" / "corpus")
    archive = shutil.make_archive(tmp_path / "packed", kind, root.parent if wrapped else root)
    assert read_corpus(tmp_path / archive) == EXPECTED


def test_a_file_in_two_classes_has_both_labels(tmp_path):
    examples = read_corpus(tree(tmp_path, {"a/1": "same", "b/1": "same", "b/2": "other"}))
    assert examples == [Example("same", ("a", "b")), Example("other", ("b",))]


def test_what_is_skipped_is_named(tmp_path):
    notes = []
    tree(tmp_path, FILES | {"ships/.DS_Store": "x", "README": "x", "ships/4.pdf": "%PDF-1.7"})
    assert read_corpus(tmp_path, CorpusOptions(skip_unreadable=True, notify=notes.append)) == EXPECTED
    assert all(name in " ".join(notes) for name in ("ships/.DS_Store", "README", "ships/4.pdf"))


def test_a_saved_pages_scripts_are_no_examples(tmp_path):
    tree(tmp_path, FILES | {"birds/2_files/app.js": "var x", "ships/~$draft.txt": "lock"})
    assert read_corpus(tmp_path, CorpusOptions(notify=print)) == EXPECTED


def test_a_split_is_not_taken_for_classes(tmp_path):
    tree(tmp_path / "train"), tree(tmp_path / "test")
    with pytest.raises(InputError, match="a split, not classes"):
        read_corpus(tmp_path)
    assert read_corpus(tmp_path, CorpusOptions(inside="train")) == EXPECTED
    with pytest.raises(InputError, match=r"has no 'dev'\. It holds: test, train"):
        read_corpus(tmp_path, CorpusOptions(inside="dev"))


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda root: (root / "bread").mkdir(), "Empty class in .*: bread"),
        (lambda root: written(root / "ships/4.pdf", b"%PDF-1.7"), "ships/4.pdf .* damaged PDF"),
        (lambda root: (root / "ships/4").symlink_to("gone"), "ships/4 is not a regular file"),
        (lambda root: (root / "ships/up").symlink_to(root), "ships/up leads to a folder"),
        (shutil.rmtree, "Cannot read .*No such file"),
    ],
)
def test_faults_are_named(tmp_path, spoil, message):
    spoil(tree(tmp_path))
    with pytest.raises(InputError, match=message):
        read_corpus(tmp_path)


def test_unlabelled_files_need_no_class_folder(tmp_path):
    assert read_texts(tree(tmp_path, {"1.txt": "one", "deep/2.txt": "two"})) == ["one", "two"]


@pytest.mark.parametrize(
    ("member", "size", "message"),
    [
        ("../a/1", 1, "leaves the archive"),
        ("/a/1", 1, "leaves the archive"),
        ("a/1", 30_000_000, "200 times"),
    ],
)
def test_unsafe_archives_are_refused(tmp_path, member, size, message):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(member, b"a" * size)
    with pytest.raises(InputError, match=message):
        read_corpus(tmp_path / "a.zip")


def test_size_limits(tmp_path):
    with pytest.raises(InputError, match="more than 10 bytes"):
        read_corpus(tree(tmp_path / "in"), CorpusOptions(max_bytes=10))
    with pytest.raises(InputError, match="200 times"):
        read_corpus(written(tmp_path / "a.csv.gz", gzip.compress(b"a" * 30_000_000)))


def test_a_cut_archive_is_refused(tmp_path):
    archive = tmp_path / shutil.make_archive(tmp_path / "packed", "gztar", tree(tmp_path / "in"))
    archive.write_bytes(archive.read_bytes()[:-60])
    with pytest.raises(InputError, match="Cannot read"):
        read_corpus(archive)


def test_real_corpora_are_read_whole(shared_data):
    options = CorpusOptions(depth=2, notify=print)
    sectors = read_corpus(shared_data / "corpora/7sectors.tar.xz", options)
    classes = Counter(label for example in sectors for label in example.labels)
    assert (len(classes), classes.total()) == (38, 4581)
    assert not any("Content-length:" in example.text for example in sectors)
    assert len(read_corpus(shared_data / "corpora/10kgnad-test.tar.xz", options)) == 1028


def read_texts(path):
    return [example.text for example in read_corpus(path, CorpusOptions(labelled=False))]
