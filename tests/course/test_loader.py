import re
from pathlib import Path

import pytest
import yaml

from bot.course import ContentError, load_course

DOOR = {"id": "door", "he": "דלת", "en": "Door", "ar": "باب", "ipa": "b aː b"}


def topic(id, *sentences):
    return yaml.safe_dump({"id": id, "he": "נושא", "en": "Topic", "sentences": list(sentences)})


def load(folder, **files):
    (folder / "topics").mkdir()
    for name, text in files.items():
        (folder / "topics" / f"{name}.yaml").write_text(text, encoding="utf-8")
    return load_course(folder)


def problems(folder, **files):
    with pytest.raises(ContentError) as raised:
        load(folder, **files)
    return raised.value.problems


def test_the_documented_example_loads(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "content.md").read_text(encoding="utf-8")
    course = load(tmp_path, a=re.search("```yaml\n(.*?)```", page, re.DOTALL)[1])
    sentence = course.sentence("cold")
    assert course.topic("weather").title("en") == "Weather"
    assert [variant.arabic for variant in sentence.phrase().variants] == ["أَنا بَرْدان", "بَرْدان"]
    assert [variant.arabic for variant in sentence.phrase(feminine=True).variants] == ["أَنا بَرْدانة"]
    assert sentence.meaning("he", feminine=True) == "קר לי"


def test_a_woman_may_differ_in_the_hebrew_alone(tmp_path):
    sentence = load(tmp_path, a=topic("a", DOOR | {"feminine": {"he": "אחרת"}})).sentence("door")
    assert (sentence.meaning("he"), sentence.meaning("he", feminine=True)) == ("דלת", "אחרת")
    assert sentence.meaning("en", feminine=True) == "Door"
    assert sentence.phrase(feminine=True) == sentence.phrase()


def test_topics_follow_their_file_names(tmp_path):
    course = load(tmp_path, b=topic("early", DOOR), a=topic("late", DOOR | {"id": "gate"}))
    assert [topic.id for topic in course.topics] == ["late", "early"]
    assert course.after("gate").id == "door"
    assert (course.sentence("gone"), course.topic("gone"), course.after("gone")) == (None, None, None)


def test_an_unquoted_no_is_a_word(tmp_path):
    course = load(tmp_path, a=topic("a", DOOR).replace("Door", "No"))
    assert course.sentence("door").meaning("en") == "No"


@pytest.mark.parametrize(
    ("change", "problem"),
    [
        ({"ar": "باب كبير"}, "a.yaml, door: word counts differ"),
        ({"ipa": "b ɑ b"}, "a.yaml, door: unknown sound 'ɑ'"),
        ({"ipa": "b aː"}, "a.yaml, door: the letter ب of باب has no sound"),
        ({"also": [{"ipa": "b aː b k"}]}, "a.yaml, door, also 1: the sound k has no letter"),
        ({"feminine": {"ar": "باب", "ipa": "b aː b k"}}, "a.yaml, door, feminine: the sound k has no letter"),
        ({"feminine": {"ar": "بابة"}}, "a.yaml, door, feminine: other words need both"),
        ({"id": "d" * 25}, "id: String should have at most 24"),
        ({"id": "דלת"}, "id: String should match"),
        ({"he": " "}, "a.yaml, door: he:"),
        ({"femenine": {}}, "a.yaml, door: femenine: Extra"),
    ],
)
def test_each_kind_of_mistake_is_refused(tmp_path, change, problem):
    (found,) = problems(tmp_path, a=topic("a", DOOR | change))
    assert problem in found


def test_every_problem_of_every_file_is_reported_at_once(tmp_path):
    found = problems(
        tmp_path, a=topic("a", "باب", DOOR), b=topic("a", DOOR | {"ipa": "ʘ"}), c="id: [", d="", e=topic("e")
    )
    expected = [
        "a.yaml, sentence 1: expected the keys id, he, en, ar, ipa",
        "b.yaml, a: duplicate topic id, first used in a.yaml",
        "b.yaml, door: duplicate sentence id, first used in a.yaml",
        "b.yaml, door: unknown sound",
        "c.yaml: not valid YAML",
        "d.yaml: expected the keys",
        "e.yaml: sentences: List should have at least 1",
    ]
    assert [problem[: len(start)] for problem, start in zip(found, expected, strict=True)] == expected


def test_an_empty_folder_is_not_a_course(tmp_path):
    assert "no topic files" in problems(tmp_path)[0]
