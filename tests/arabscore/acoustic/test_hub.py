"""A Hugging Face CTC model by MODEL_ID: a tiny checkpoint with the real model family's vocabulary."""

import json

import numpy as np
import pytest

from arabscore import Heard, ModelError, Options, Phrase, Scorer, Verdict
from arabscore.scoring.vocabulary import Vocabulary
from tests.shared import SAME_TAKE_ARABIC, SAME_TAKE_IPA, shared


@pytest.fixture(scope="module")
def checkpoint(torch, transformers):
    def write(folder, vocabulary):
        torch.manual_seed(0)
        config = transformers.Wav2Vec2Config(
            vocab_size=len(vocabulary),
            pad_token_id=vocabulary["<pad>"],
            hidden_size=16,
            num_hidden_layers=1,
            num_attention_heads=2,
            intermediate_size=16,
            conv_dim=(8,) * 7,
            num_conv_pos_embedding_groups=2,
        )
        transformers.Wav2Vec2ForCTC(config).save_pretrained(folder)
        transformers.Wav2Vec2FeatureExtractor().save_pretrained(folder)
        (folder / "vocab.json").write_text(json.dumps(vocabulary))
        return str(folder)

    return write


@pytest.fixture(scope="module")
def espeak():
    return json.loads(shared("spec/espeak-vocab.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def tiny(checkpoint, espeak, tmp_path_factory):
    return checkpoint(tmp_path_factory.mktemp("tiny"), espeak)


def test_model_id_scores_a_voice_note(tiny, monkeypatch):
    monkeypatch.setenv("MODEL_ID", tiny)
    scorer = Scorer.load()
    note = shared("voice-notes/same-take/voice.ogg").read_bytes()
    result = scorer.score(note, Phrase.from_ipa(SAME_TAKE_ARABIC, SAME_TAKE_IPA), Options(trace=True))

    assert (result.model, result.verdict) == (tiny, Verdict.UNRELATED)  # its weights are random
    assert result.trace["knobs"]["judge"] == "peak"
    assert result.trace["frames"] == pytest.approx(len(scorer.listen(note).log_posteriors))
    assert scorer.fallbacks["sˤ"] == "s"


def test_the_espeak_vocabulary_is_pooled_and_has_stand_ins(tiny, espeak):
    symbols = sorted(espeak, key=espeak.get)
    vocabulary = Vocabulary(symbols, espeak["<pad>"])

    def heard(said):
        frames = np.full((3 * len(said.split()), len(symbols)), -20.0)
        frames[:, espeak["<pad>"]] = 0
        for index, symbol in enumerate(said.split()):
            frames[3 * index + 1, [espeak["<pad>"], espeak[symbol]]] = -20, 0
        return Heard(tiny, vocabulary, vocabulary.merge(frames))

    scorer, phrase = Scorer.load(tiny), Phrase.from_ipa("صباح الخير", "sˤ a b aː ħ | i l x eː r")
    assert scorer.grade(heard("s ɐ b æ ħ ɪ l χ eː ɾ"), phrase).score == 100
    assert [tip.key for tip in scorer.grade(heard("s ɐ b æ χ ɪ l χ eː ʁ"), phrase).tips] == [
        "pharyngeal_h",
        "tapped_r",
    ]


def test_a_model_of_letters_is_refused(checkpoint, tmp_path):
    letters = {symbol: index for index, symbol in enumerate(["<pad>", "<s>", "</s>", *"ABCDEFG"])}
    with pytest.raises(ModelError, match="not a phoneme model"):
        Scorer.load(checkpoint(tmp_path, letters))


def test_a_folder_without_a_model_is_one_clear_line(transformers, tmp_path):
    with pytest.raises(ModelError, match=r"^Cannot load the model [^\n]*$"):
        Scorer.load(str(tmp_path))
