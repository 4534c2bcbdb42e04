import shutil
from collections import Counter

import pytest

from arabscore.phonology.sounds import base
from bot import resources
from bot.course import load_course

HARD = {"ħ", "ʕ", "sˤ", "tˤ", "dˤ", "ðˤ", "zˤ"}


def sounds(topic):
    words = [word for sentence in topic.sentences for word in sentence.phrase().variants[0].words]
    return Counter(base(phoneme) for word in words for phoneme in word.phonemes)


def test_the_course_loads_and_can_be_walked_from_end_to_end():
    course = load_course()
    sentences = [sentence for topic in course.topics for sentence in topic.sentences]
    assert len(course.topics) >= 4
    assert len(sentences) >= 40
    assert [course.after(sentence.id) for sentence in sentences] == [*sentences[1:], None]
    assert all(sentence in course.topic(sentence.topic_id).sentences for sentence in sentences)


def test_easy_sounds_come_first_and_hard_ones_later():
    first, *later = load_course().topics
    assert not HARD & set(sounds(first))
    assert HARD - {"ðˤ"} <= set(sum(map(sounds, later), Counter()))


def test_a_wheel_finds_content_inside_the_package(tmp_path, monkeypatch):
    shutil.copytree(resources.resource_dir("content"), tmp_path / "bot" / "content")
    (tmp_path / "content").mkdir()
    monkeypatch.setattr(resources, "_PACKAGE", tmp_path / "bot")
    assert resources.resource_dir("content") == tmp_path / "bot" / "content"
    with pytest.raises(FileNotFoundError, match="migrations"):
        resources.resource_dir("migrations")
