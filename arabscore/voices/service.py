"""A speech service that has Sawtak's protocol."""

import asyncio
import hashlib
import ssl
import threading
import time
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from email.utils import parsedate_to_datetime
from functools import cache

import httpx

from arabscore.acoustic.audio import from_pcm
from arabscore.phonology.phrase import Variant
from arabscore.voices.notes import SLOW_TEMPO, spoken_note
from arabscore.voices.voice import VoiceError

_MODEL = "arabic-tts-1"
_DEFAULT_RATE = 24_000
_RATES = range(8_000, 96_001)
_MAX_BYTES = 4_000_000  # 83 s at the default rate
_DEFAULT_WAIT_S = 30.0
_MAX_WAIT_S = 86_400.0
_FILE_SIGNATURES = (b"RIFF", b"OggS", b"fLaC", b"ID3")


class ServiceVoice:
    """The service reads the vowelled Arabic, so its sounds may differ from the variant's."""

    neural = True

    def __init__(
        self,
        base_url: str,
        key: str,
        voice: str,
        *,
        timeout_s: float = 30.0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        """`timeout_s` bounds a whole request, from looking up the address to the answer's last byte."""
        self._url = base_url.strip().rstrip("/") + "/audio/speech"
        self._key = key.strip()
        self._voice = voice
        self._timeout_s = timeout_s
        self._clock = clock
        self._lock = threading.Lock()
        self._not_before = float("-inf")
        # Only a digest of the address, which can hold a password.
        self.name = f"service-1:{voice}:{hashlib.sha256(self._url.encode()).hexdigest()[:8]}"

    def speak(self, variant: Variant, slow: bool = False) -> bytes:
        if (left_s := self._not_before - self._clock()) > 0:
            raise VoiceError(f"The speech service asked for a pause; {left_s:.0f} s are left.", left_s)
        try:
            pcm, rate = self._request(variant.arabic)
        except TimeoutError:
            raise VoiceError(f"The speech service did not answer in {self._timeout_s:g} s.") from None
        except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
            # Neither its text nor its traceback is passed on: they can quote the request's headers.
            raise VoiceError(f"The request to the speech service failed ({type(error).__name__}).") from None
        return spoken_note(from_pcm(pcm), rate, variant, SLOW_TEMPO if slow else 1.0)

    def _request(self, arabic: str) -> tuple[bytes, int]:
        """httpx times only each step, so the request is a task that can be cancelled.

        It gets a thread: the caller's may have a loop already, and a stuck look-up cannot be cancelled.
        """
        pool = ThreadPoolExecutor(1, "speech-service")
        try:
            timed = asyncio.wait_for(self._post(arabic), self._timeout_s)
            return pool.submit(asyncio.run, timed).result(self._timeout_s)
        finally:
            pool.shutdown(wait=False)

    async def _post(self, arabic: str) -> tuple[bytes, int]:
        # With a `temperature`, the service is known to answer with minutes of silence.
        body = {"model": _MODEL, "voice": self._voice, "input": arabic, "response_format": "pcm"}
        headers = {"Authorization": f"Bearer {self._key}", "User-Agent": "arabscore"}
        async with (
            httpx.AsyncClient(timeout=None, verify=_trust(), trust_env=False) as client,
            client.stream("POST", self._url, json=body, headers=headers) as response,
        ):
            if response.status_code != 200:
                raise self._refusal(response.status_code, response.headers)
            return await _pcm(response), _sample_rate(response.headers)

    def _refusal(self, status: int, headers: Mapping[str, str]) -> VoiceError:
        wait_s = _retry_after_s(headers)
        if wait_s is None and status == 429:
            wait_s = _DEFAULT_WAIT_S
        if wait_s is not None:
            with self._lock:
                self._not_before = max(self._not_before, self._clock() + wait_s)
        hint = ""
        if status in (401, 403):
            hint = ": check the key"
        elif 300 <= status < 400:
            hint = ", a redirect, which is not followed: check the address"
        return VoiceError(f"The speech service answered {status}{hint}.", wait_s)


async def _pcm(response: httpx.Response) -> bytes:
    pcm = bytearray()
    async for chunk in response.aiter_bytes():
        pcm += chunk
        if len(pcm) > _MAX_BYTES:
            raise VoiceError("The speech service's answer is too large.")
    # Played as samples, a page or a compressed file is loud noise.
    kind = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    if kind.startswith("text/") or kind.endswith(("json", "mpeg")) or pcm.startswith(_FILE_SIGNATURES):
        raise VoiceError("The speech service's answer is not raw audio.")
    return bytes(pcm)


def _sample_rate(headers: Mapping[str, str]) -> int:
    rate = headers.get("X-Sample-Rate", str(_DEFAULT_RATE))
    if not rate.isdecimal() or int(rate) not in _RATES:
        raise VoiceError("The speech service's answer has an impossible sample rate.")
    return int(rate)


def _retry_after_s(headers: Mapping[str, str]) -> float | None:
    """The header holds seconds or a date. A date is read against the server's own clock."""
    value = headers.get("Retry-After", "")
    if value.replace(".", "", 1).isdecimal():
        return min(float(value), _MAX_WAIT_S)
    try:
        wait = parsedate_to_datetime(value) - parsedate_to_datetime(headers.get("Date", ""))
    except (OverflowError, TypeError, ValueError):
        return _DEFAULT_WAIT_S if value else None
    return min(max(wait.total_seconds(), 0.0), _MAX_WAIT_S)


@cache
def _trust() -> ssl.SSLContext:
    """The system's certificates, where an operator adds their own authority. They are slow to read."""
    return ssl.create_default_context()
