import json
import re
from pathlib import Path

import huggingface_hub
import pytest
from hypothesis import given

from arabscore.phonology.phrase import Variant
from arabscore.phonology.sounds import SOUNDS, is_vowel
from arabscore.voices import PiperVoice, VoiceError
from arabscore.voices.piper_symbols import piper_symbols
from tests.voices.helpers import WHERE, Clock, assert_voice_note, made_up, variants


@pytest.fixture(scope="module")
def files():
    name = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
    return [
        Path(huggingface_hub.hf_hub_download("rhasspy/piper-voices", name + end)) for end in ("", ".json")
    ]


def local_copy(files, path, **changes):
    path.symlink_to(files[0])
    Path(f"{path}.json").write_text(json.dumps(json.loads(files[1].read_text()) | changes))
    return str(path)


@pytest.mark.parametrize(
    ("ipa", "espeak_writes"),
    [
        ("x u b z", "χˈubz"),
        ("sˤ i f r", "s̪ˈi.fr"),
        ("tˤ aː l i b", "t̪ˈa.ːlib"),
        ("dˤ iː q", "dˤˈi.ːq"),
        ("zˤ u h r", "ðˈu.hr"),
        ("j oː m", "jˈaum"),
        ("n a ʕ a m", "nˈaʕam"),
        ("m a b b a m", "mˈabːam"),
        ("m a ʒ ʒ a m", "mˈadʒːam"),
        ("m a ħ ħ a m", "mˈaħħam"),
        ("m a sˤ sˤ a m", "mˈas̪ːa.m"),
        ("ʔ a w w a l", "ʔˈauːal"),
    ],
)
def test_sounds_are_spelled_as_espeak_spells_arabic(ipa, espeak_writes):
    assert piper_symbols(made_up(ipa)) == espeak_writes + "."


def test_the_sounds_decide_and_not_the_letters():
    assert piper_symbols(Variant.parse("قَهْوة، كْثير؟", "ʔ a h w e | k t iː r")) == "ʔˈahwi, ktˈiːr?"


@given(variants)
def test_every_word_has_one_stress_and_no_sound_is_left_unspelled(variant):
    spelled = piper_symbols(variant).split()
    for word, symbols in zip(variant.words, spelled, strict=True):
        assert len(re.findall("ˈ[aiu]", symbols)) == symbols.count("ˈ") == 1
        assert len(re.sub("[ˈ.ˤ\u032a]", "", symbols)) >= len(word.phonemes)


def test_a_real_voice_has_a_symbol_for_every_sound(english_piper):
    ipa = " | ".join(f"b {sound}" if is_vowel(sound) else f"{sound} a" for sound in sorted(SOUNDS))
    assert_voice_note(english_piper.speak(made_up(ipa)))


def test_a_local_file_speaks(files, tmp_path):
    voice = PiperVoice(local_copy(files, tmp_path / "ar_mine.onnx", espeak={"voice": "ar"}))
    assert voice.neural
    assert_voice_note(voice.speak(WHERE))


def test_an_english_voice_under_an_arabic_name_cannot_become_a_baseline(files, tmp_path):
    with pytest.raises(VoiceError, match="is not one"):
        PiperVoice(local_copy(files, tmp_path / "ar_mine.onnx")).speak(WHERE)


def test_a_sound_that_the_voice_lacks_is_not_skipped(files, tmp_path):
    ids = json.loads(files[1].read_text())["phoneme_id_map"]
    del ids["ħ"]
    with pytest.raises(VoiceError, match="lacks the symbols ħ"):
        PiperVoice(local_copy(files, tmp_path / "mine.onnx", phoneme_id_map=ids)).speak(WHERE)


def test_a_missing_damaged_or_misnamed_voice(files, tmp_path):
    (tmp_path / "damaged.onnx").write_bytes(b"not a network")
    (tmp_path / "damaged.onnx.json").symlink_to(files[1])
    for model in (tmp_path / "missing.onnx", tmp_path / "damaged.onnx", "kareem"):
        with pytest.raises(VoiceError, match="Piper voice"):
            PiperVoice(str(model)).speak(WHERE)


def test_after_a_failed_download_it_rests(service, monkeypatch, tmp_path):
    """The fake speech service stands in for a Hub that has nothing."""
    template = service.url + "/{repo_id}/resolve/{revision}/{filename}"
    monkeypatch.setattr(huggingface_hub.constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))
    clock = Clock()
    voice = PiperVoice(clock=clock)
    assert service.refused == []

    def attempt():
        service.refused.clear()
        with pytest.raises(VoiceError, match="Cannot download ar_JO-kareem-medium") as caught:
            voice.speak(WHERE)
        return bool(service.refused), caught.value.retry_after_s

    assert attempt() == (True, 600)
    clock.now += 599
    assert attempt() == (False, 1)
    clock.now += 1
    assert attempt() == (True, 600)
