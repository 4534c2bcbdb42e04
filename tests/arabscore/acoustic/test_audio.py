import io
import os
import wave

import numpy as np
import pytest

from arabscore import AudioError
from arabscore.acoustic import decoder
from arabscore.acoustic.audio import MAX_DECODED_S, SAMPLE_RATE, decode
from arabscore.acoustic.trim import trim
from arabscore.errors import DataError
from tests.ffmpeg import RAW, ffmpeg
from tests.shared import shared


def wav(samples, rate=SAMPLE_RATE):
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, rate, 0, "NONE", ""))
        writer.writeframes((np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes())
    return file.getvalue()


def tone(seconds, hz=300, level=0.5, rate=SAMPLE_RATE):
    return (level * np.sin(2 * np.pi * hz * np.arange(int(seconds * rate)) / rate)).astype(np.float32)


def silence(seconds):
    return np.zeros(int(seconds * SAMPLE_RATE), np.float32)


@pytest.mark.parametrize(
    ("name", "seconds"),
    [
        ("telegram_voice_1.oga", 3.56),
        ("whatsapp_ptt_no_eos.opus", 5.64),
        ("recorder_opus.oga", 5.28),
        ("chrome_mediarecorder_no_duration.webm", 25.5),
        ("amr_short.amr", 0.84),
        ("flac_in_ogg.oga", 0.70),
        ("stereo_aac.m4a", 0.77),
        ("same-take/memo-index-at-end.m4a", 3.35),
    ],
)
def test_what_phones_send_decodes(name, seconds):
    samples = decode(shared(f"voice-notes/{name}").read_bytes())
    assert len(samples) / SAMPLE_RATE == pytest.approx(seconds, abs=0.02)
    assert 0.1 < np.abs(samples).max() <= 1


@pytest.mark.parametrize(
    "name", ["telegram_voice_1.oga", "whatsapp_ptt_no_eos.opus", "recorder_opus.oga", "same-take/voice.ogg"]
)
def test_a_voice_note_decodes_as_in_the_ffmpeg_program(name):
    note = shared(f"voice-notes/{name}").read_bytes()
    expected = np.frombuffer(ffmpeg(note, (), ("-ac", "1", "-ar", "16000", "-f", "s16le")), np.int16) / 32768
    samples = decode(note)
    assert len(samples) == pytest.approx(len(expected), abs=16)
    assert np.abs(samples[:-32] - expected[: len(samples) - 32]).max() <= 1e-3


def opus(seconds, *options):
    return ffmpeg(tone(seconds).tobytes(), RAW, (*options, "-c:a", "libopus", "-f", "ogg"))


@pytest.mark.parametrize(
    ("make", "seconds"),
    [
        pytest.param(lambda: opus(125, "-b:a", "6k", "-compression_level", "0"), MAX_DECODED_S, id="long"),
        pytest.param(lambda: opus(1, "-ac", "6"), 1, id="surround"),
        pytest.param(lambda: opus(1, "-map", "0", "-map", "0"), 1, id="two streams"),
        pytest.param(lambda: opus(1) + bytes(1_000_000), 1, id="large"),
    ],
)
def test_an_unusual_opus_file_decodes_up_to_the_cap(make, seconds):
    assert len(decode(make())) / SAMPLE_RATE == pytest.approx(seconds, abs=0.02)


def test_a_stereo_note_and_a_chain_of_notes_lose_nothing():
    assert decode(opus(1, "-ac", "2")).std() > 0.2
    assert len(decode(opus(1) + opus(2))) / SAMPLE_RATE == pytest.approx(3, abs=0.05)


def test_resampling_does_not_alias():
    assert decode(wav(tone(1, 1000, rate=48000), 48000)).std() > 0.3
    assert decode(wav(tone(1, 12000, rate=48000), 48000)).std() < 0.01


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"hello",
        b"OggS" + bytes(200),
        b"RIFF\0\0\0\0WAVE",
        b"\0\0\0\x18ftypmp42",
        b"ID3" + bytes(50),
        wav([]),
    ],
)
def test_junk_is_an_audio_error(junk):
    with pytest.raises(AudioError):
        decode(junk)


@pytest.mark.parametrize("seed", range(12))
def test_a_damaged_note_decodes_or_is_an_audio_error(seed):
    random = np.random.default_rng(seed)
    name = random.choice(["voice.ogg", "stereo.mp3", "browser.webm", "video-note.mp4"])
    note = np.frombuffer(shared(f"voice-notes/same-take/{name}").read_bytes(), np.uint8).copy()
    note[random.integers(12, len(note), 30)] = random.integers(0, 256, 30)
    try:
        assert np.isfinite(decode(note[: random.integers(100, len(note))].tobytes())).all()
    except AudioError as error:
        assert "\n" not in str(error)


def test_a_playlist_does_not_open_the_file_that_it_names(tmp_path):
    (tmp_path / "other.wav").write_bytes(wav(tone(1)))
    with pytest.raises(AudioError, match="not audio"):
        decode(f"ffconcat version 1.0\nfile '{tmp_path / 'other.wav'}'\n".encode())


def test_a_decoder_that_hangs_is_killed(tmp_path, monkeypatch):
    hanging = tmp_path / "decoder.py"
    hanging.write_text(
        f"import os, time\nopen('{tmp_path}/pid', 'w').write(str(os.getpid()))\ntime.sleep(600)"
    )
    monkeypatch.setattr(decoder, "__file__", str(hanging))
    monkeypatch.setenv("DECODE_TIMEOUT_S", "1")

    with pytest.raises(AudioError, match="too long"):
        decode(wav(tone(1)))
    with pytest.raises(ProcessLookupError):
        os.kill(int((tmp_path / "pid").read_text()), 0)


def test_the_time_limit_holds_for_a_plain_voice_note_too(monkeypatch):
    note = opus(1) * 100
    monkeypatch.setenv("DECODE_TIMEOUT_S", "0.00001")
    with pytest.raises(AudioError, match="too long"):
        decode(note)


@pytest.mark.parametrize("limit", ["soon", "-1", "nan"])
def test_a_time_limit_that_is_no_time_is_refused(monkeypatch, limit):
    monkeypatch.setenv("DECODE_TIMEOUT_S", limit)
    with pytest.raises(DataError, match="DECODE_TIMEOUT_S"):
        decode(wav(tone(0.1)))


@pytest.mark.parametrize("level", [0.9, 0.004])
def test_trimming_keeps_a_margin_at_any_level(level):
    speech = trim(np.concatenate([silence(3), tone(1, level=level), silence(2)]))
    assert (speech.start_s, speech.recorded_s) == pytest.approx((2.8, 1.4))
    assert np.abs(speech.samples).max() == pytest.approx(1)


def test_trimming_keeps_the_faint_release_of_a_last_stop():
    speech = trim(np.concatenate([silence(1), tone(1), silence(0.24), tone(0.04, level=0.01), silence(1)]))
    assert speech.start_s + speech.recorded_s > 2.28


def test_silence_and_a_constant_offset_are_no_speech():
    assert trim(silence(2)) is None
    assert trim(silence(2) + 0.2) is None


def test_the_cap_counts_from_where_speech_starts():
    late = trim(np.concatenate([silence(40), tone(20)]))
    long = trim(tone(45))
    assert (late.truncated, long.truncated) == (False, True)
    assert len(long.samples) == 29.5 * SAMPLE_RATE
