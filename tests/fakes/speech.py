"""A speech service on loopback, with Sawtak's protocol. It refuses requests that break it."""

import asyncio
import json
import re
import threading

import numpy as np
from aiohttp import web

from arabscore.acoustic.audio import SAMPLE_RATE, decode
from tests.fakes.loop_thread import LoopThread

KEY = "fake-key-of-the-speech-service"
VOICE = "palestinian-1"


def pcm(samples):
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()


def tone(seconds, hz=200, rate=24_000, level=0.3):
    return level * np.sin(2 * np.pi * hz * np.arange(round(seconds * rate)) / rate)


class FakeSpeech:
    """Until it is given something else to say, it answers with a tone about as long as the text."""

    def __init__(self):
        self.requests = []
        """The JSON of each request that kept to the protocol."""
        self.refused = []
        """Why each other request was refused."""
        self._answers = {}
        self._faults = []
        self._outage = None
        self._gate = threading.Event()
        self._gate.set()
        self._thread = LoopThread()
        self.url = self._thread.run(self._start())

    def close(self):
        self.resume()
        self._thread.run(self._runner.cleanup())
        self._thread.close()

    def answer(self, data, rate=None, text=None, content_type="audio/pcm"):
        """Answers `text`, or else every text, with this PCM. With no `rate` it names none, for 24 kHz."""
        headers = {"Content-Type": content_type} | ({} if rate is None else {"X-Sample-Rate": str(rate)})
        self._answers[text] = (data, headers)

    def play(self, recording, text=None):
        """As `answer`, with a recording in any supported format."""
        self.answer(pcm(decode(recording)), SAMPLE_RATE, text)

    def fail(self, status=500, headers=None, times=1):
        """With `times=None`, until `resume`."""
        if times is None:
            self._outage = (status, headers)
        else:
            self._faults += [(status, headers)] * times

    def limit(self, retry_after=None):
        self.fail(429, None if retry_after is None else {"Retry-After": str(retry_after)})

    def break_off(self):
        """The next answer loses its connection halfway."""
        self._faults.append((None, None))

    def stall(self):
        """Answers stop halfway until `resume`."""
        self._gate.clear()

    def resume(self):
        self._outage = None
        self._gate.set()

    async def _start(self):
        app = web.Application()
        app.router.add_route("*", "/{path:.*}", self._handle)
        self._runner = web.AppRunner(app, access_log=None, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}/v1"

    async def _handle(self, request):
        try:
            body = json.loads(await request.read())
        except ValueError:
            body = None
        if breach := _breach(request, body):
            self.refused.append(breach[1])
            return _error(request, breach[0])
        self.requests.append(body)
        status, headers = self._faults.pop(0) if self._faults else self._outage or (200, None)
        if status not in (200, None):
            return _error(request, status, headers)
        usual = (pcm(tone(0.3 + 0.05 * len(body["input"]))), {"Content-Type": "audio/pcm"})
        data, headers = self._answers.get(body["input"]) or self._answers.get(None) or usual
        response = web.StreamResponse(headers=headers)
        await response.prepare(request)
        await response.write(data[: len(data) // 2])
        if status is None:
            request.transport.close()
            return response
        while not self._gate.is_set():  # noqa: ASYNC110 (another thread sets it)
            await asyncio.sleep(0.02)
        await response.write(data[len(data) // 2 :])
        return response


def _breach(request, body):
    if (request.method, request.path) != ("POST", "/v1/audio/speech"):
        return 404, "no such route"
    if request.headers.get("Authorization") != f"Bearer {KEY}":
        return 401, "wrong key"
    if request.headers.get("User-Agent", "python").lower().startswith("python"):
        return 403, "no User-Agent of the client's own"
    if request.content_type != "application/json" or not isinstance(body, dict):
        return 400, "not a JSON object"
    if body.keys() != {"model", "voice", "input", "response_format"}:
        return 400, "missing or unknown fields"
    if (body["model"], body["voice"], body["response_format"]) != ("arabic-tts-1", VOICE, "pcm"):
        return 400, "unknown model, voice or format"
    if not isinstance(body["input"], str) or not re.search("[ء-ي]", body["input"]):
        return 400, "the input is not Arabic"
    return None


def _error(request, status, headers=None):
    """It quotes the key, as a careless service might."""
    text = f"failed for {request.headers.get('Authorization')}"
    return web.json_response({"error": text}, status=status, headers=headers)
