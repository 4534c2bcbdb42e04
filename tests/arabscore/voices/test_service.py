import socket
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from unittest import mock

import av
import httpx
import numpy as np
import pytest

from arabscore.voices import ServiceVoice, VoiceError
from tests.arabscore.voices.helpers import WHERE, Clock, assert_voice_note, speech, speech_s, strongest_hz
from tests.fakes.loop_thread import PATIENCE_S, free_port
from tests.fakes.speech import KEY, VOICE, FakeSpeech, pcm, tone
from tests.shared import shared


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def voice(service, clock):
    return ServiceVoice(service.url, KEY, VOICE, clock=clock)


def failure(voice, match):
    with pytest.raises(VoiceError, match=match) as caught:
        voice.speak(WHERE)
    assert "\n" not in str(caught.value)
    assert KEY not in "".join(traceback.format_exception(caught.value))
    return caught.value


def test_it_sends_the_vowelled_arabic(service, voice):
    voice.speak(WHERE)
    assert [request["input"] for request in service.requests] == [WHERE.arabic]
    assert service.refused == []


async def test_it_works_in_a_thread_that_has_an_event_loop(voice):
    assert_voice_note(voice.speak(WHERE))


@pytest.mark.parametrize("rate", [None, 16_000, 44_100])
def test_it_plays_at_the_rate_that_the_service_names(service, voice, rate):
    service.answer(pcm(tone(1, hz=300, rate=rate or 24_000)), rate)
    note = voice.speak(WHERE)
    assert strongest_hz(speech(note)) == pytest.approx(300, abs=3)
    assert speech_s(note) == pytest.approx(1, abs=0.06)


def test_a_real_recording_comes_through(service, voice):
    recording = min(shared("voice-notes/same-take").glob("*.ogg")).read_bytes()
    service.play(recording, text=WHERE.arabic)
    assert speech_s(voice.speak(WHERE)) == pytest.approx(speech_s(recording), abs=0.1)


def test_a_quiet_answer_with_a_long_silence_is_raised_and_trimmed(service, voice):
    service.answer(pcm(np.pad(tone(1, level=0.01), 24_000 * 20)))
    note = voice.speak(WHERE)
    assert_voice_note(note)
    assert len(note) < 10_000


@pytest.mark.parametrize(
    ("answer", "match"),
    [
        ({"data": b""}, "silence"),
        ({"data": bytes(48_001)}, "silence"),
        ({"data": pcm(np.full(24_000, 0.2))}, "silence"),
        ({"data": pcm(tone(0.06))}, "speech for 11 sounds"),
        ({"data": pcm(tone(20))}, "speech for 11 sounds"),
        ({"data": bytes(5_000_000)}, "too large"),
        ({"data": b"<p>Sign in</p>" * 3000, "content_type": "text/html"}, "not raw audio"),
        ({"data": b"OggS" + pcm(tone(1))}, "not raw audio"),
        ({"data": pcm(tone(1)), "rate": 0}, "sample rate"),
        ({"data": pcm(tone(1)), "rate": "fast"}, "sample rate"),
    ],
)
def test_a_nonsense_answer_is_refused(service, voice, answer, match):
    service.answer(**answer)
    failure(voice, match)


def test_a_server_error_costs_one_sentence(service, voice):
    service.fail(500)
    assert failure(voice, "500").retry_after_s is None
    assert_voice_note(voice.speak(WHERE))


def test_a_wrong_key_is_named_but_not_quoted(service):
    failure(ServiceVoice(service.url, KEY + "-old", VOICE), "401: check the key")
    failure(ServiceVoice(service.url, KEY + "\nmore", VOICE), "failed")


def test_a_service_that_is_not_there():
    failure(ServiceVoice(f"http://127.0.0.1:{free_port()}", KEY, VOICE), "failed")
    failure(ServiceVoice("", KEY, VOICE), "failed")


def test_half_an_answer_is_not_played(service, voice):
    service.break_off()
    failure(voice, "failed")


def test_a_stalled_answer_times_out(service):
    service.stall()
    failure(ServiceVoice(service.url, KEY, VOICE, timeout_s=0.2), "did not answer")


@pytest.mark.parametrize(
    "start", [b"HTTP/1.1 200 OK\r\nX-Slow: ", b"HTTP/1.1 200 OK\r\n\r\n"], ids=["headers", "body"]
)
def test_an_answer_that_trickles_in_is_cut_off_at_the_deadline(start):
    def is_cut_off(server):
        with server.accept()[0] as client:
            try:
                for part in (start, *[b"a"] * 600):
                    client.sendall(part)
                    time.sleep(0.05)
            except OSError:
                return True
        return False

    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        server.settimeout(PATIENCE_S)
        served = pool.submit(is_cut_off, server)
        url = f"http://127.0.0.1:{server.getsockname()[1]}"
        failure(ServiceVoice(url, KEY, VOICE, timeout_s=0.4), "did not answer")
        assert served.result()


def test_a_redirect_is_not_followed(service, voice):
    with closing(FakeSpeech()) as elsewhere:
        service.fail(307, {"Location": elsewhere.url + "/audio/speech"})
        failure(voice, "redirect")
        assert elsewhere.requests == elsewhere.refused == []


@pytest.mark.parametrize(
    ("status", "headers", "wait_s"),
    [
        (429, {"Retry-After": "120"}, 120),
        (503, {"Retry-After": "7"}, 7),
        (429, {"Retry-After": "Mon, 01 Jan 2024 10:01:30 GMT", "Date": "Mon, 01 Jan 2024 10:00:00 GMT"}, 90),
        (429, {}, 30),
        (429, {"Retry-After": "soon"}, 30),
        (429, {"Retry-After": "Mon, 01 Jan 99999 10:00:00 GMT"}, 30),
        (429, {"Retry-After": "9" * 400}, 86_400),
    ],
)
def test_nothing_is_sent_until_retry_after_has_passed(service, voice, clock, status, headers, wait_s):
    service.fail(status, headers)
    assert failure(voice, str(status)).retry_after_s == wait_s
    clock.now += wait_s - 1
    assert failure(voice, "pause").retry_after_s == 1
    assert len(service.requests) == 1
    clock.now += 1
    assert_voice_note(voice.speak(WHERE))


@pytest.mark.parametrize(
    ("change", "headers", "status"),
    [
        ({}, {}, 200),
        ({"temperature": 0.5}, {}, 400),
        ({"response_format": "mp3"}, {}, 400),
        ({"input": "hello"}, {}, 400),
        ({}, {"User-Agent": "Python/3.11 aiohttp"}, 403),
        ({}, {"Authorization": KEY}, 401),
    ],
)
def test_the_fake_holds_clients_to_the_protocol(service, change, headers, status):
    body = {"model": "arabic-tts-1", "voice": VOICE, "input": "وين", "response_format": "pcm"} | change
    headers = {"Authorization": f"Bearer {KEY}", "User-Agent": "test"} | headers
    response = httpx.post(service.url + "/audio/speech", json=body, headers=headers, trust_env=False)
    assert response.status_code == status


def test_a_failing_encoder_is_a_voice_error(voice, monkeypatch):
    monkeypatch.setattr(av, "open", mock.Mock(side_effect=av.FFmpegError(1, "no encoder")))
    failure(voice, "could not encode")
