import pytest

from arabscore import DataError
from arabscore.lab.manifest import read_manifest

CLEAN = "audio\tspeaker\ttext\tipa\na.ogg\tme\tباب\tb aː b\nb.ogg\tme\tשלום\t-\n"


@pytest.fixture
def read(tmp_path):
    (tmp_path / "a.ogg").touch()
    (tmp_path / "b.ogg").touch()

    def read(text, encoding="utf-8"):
        (tmp_path / "list.tsv").write_bytes(text.encode(encoding))
        return read_manifest(tmp_path / "list.tsv")

    return read


def test_rows(read, tmp_path):
    assert [(row.audio, row.ipa) for row in read(CLEAN)] == [
        (tmp_path / "a.ogg", "b aː b"),
        (tmp_path / "b.ogg", ""),
    ]


def test_a_spreadsheets_way_of_saving_gives_the_same_rows(read):
    saved = "\ufeff" + CLEAN.replace("audio", "Audio ").replace("\n", "\t\r\n\t\t\t\r\n")
    assert read(saved) == read(CLEAN)


@pytest.mark.parametrize(
    ("text", "encoding", "message"),
    [
        (CLEAN.replace("\t", ","), "utf-8", "apart by tabs; no audio, ipa"),
        (CLEAN.replace("b.ogg", "c.ogg").replace("\tb aː b", ""), "utf-8", "line 2: no ipa.*line 3: no file"),
        (CLEAN, "utf-16", "UTF-8"),
        ("audio\tipa\n", "utf-8", "no recordings"),
        ("", "utf-8", "first line"),
    ],
)
def test_a_bad_manifest_is_named_with_its_cause(read, text, encoding, message):
    with pytest.raises(DataError, match=message):
        read(text, encoding)
