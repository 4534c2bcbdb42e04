"""Runs espeak-ng's C library, as a program of its own: a crash or a hang then costs one sentence.

Arguments: the library, its data folder, a voice, words per minute. Reads text on standard input. Writes
a dict on one line, with the sample rate and the sample at which each phoneme starts, then 16-bit samples.
It imports next to nothing: `json` and `typing` would take as long as all the rest.
"""

import ctypes
import os
import sys

_SYNCHRONOUS = 2
_PHONEME_EVENTS = 1
_SPEED = 1
_UTF8_WITH_PHONEMES = 0x101
_PHONEME = 7


class _Event(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_int),
        ("message", ctypes.c_uint),
        ("text_position", ctypes.c_int),
        ("length", ctypes.c_int),
        ("position_ms", ctypes.c_int),
        ("sample", ctypes.c_int),
        ("user_data", ctypes.c_void_p),
        ("name", ctypes.c_char * 8),
    )


def main(library: str, data: str, voice: str, words_per_minute: str) -> None:
    pcm = bytearray()
    phonemes: list[tuple[str, int]] = []

    def collect(samples: int | None, count: int, events: "ctypes._Pointer[_Event]") -> int:
        if samples:
            pcm.extend(ctypes.string_at(samples, 2 * count))
        index = 0
        while (event := events[index]).type:
            if event.type == _PHONEME:
                phonemes.append((event.name.decode(), event.sample))
            index += 1
        return 0

    espeak = ctypes.CDLL(library)
    os.chdir(data)  # it has room for a short path only
    rate = espeak.espeak_Initialize(_SYNCHRONOUS, 0, b".", _PHONEME_EVENTS)
    if rate <= 0 or espeak.espeak_SetVoiceByName(voice.encode()):
        sys.exit("its Arabic voice did not load")
    callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_int, ctypes.POINTER(_Event))(collect)
    espeak.espeak_SetSynthCallback(callback)
    espeak.espeak_SetParameter(_SPEED, int(words_per_minute), 0)
    text = sys.stdin.buffer.read()
    if espeak.espeak_Synth(text, ctypes.c_size_t(len(text) + 1), 0, 0, 0, _UTF8_WITH_PHONEMES, None, None):
        sys.exit("it refused the text")
    sys.stdout.buffer.write(repr({"rate": rate, "phonemes": phonemes}).encode() + b"\n" + pcm)


if __name__ == "__main__":
    main(*sys.argv[1:])
