"""The robot voice: espeak-ng, fed our own sounds."""

import ast
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import espeakng_loader

from arabscore.acoustic.audio import Samples, from_pcm
from arabscore.phonology.phrase import Variant
from arabscore.voices.espeak_phonemes import espeak_text, phoneme_names
from arabscore.voices.espeak_retouch import Span, retouched
from arabscore.voices.notes import SLOW_TEMPO, spoken_note
from arabscore.voices.prosody import SpokenWord, spoken_words
from arabscore.voices.voice import VoiceError

_REVISION = 2  # raise it with any change to the sound or to the library's version, or cached clips will stay
TIMBRES = ("", "m7", "max")
"""The best of ten on made-up words. Each says some of them well that the others do not."""
_WORDS_PER_MINUTE = 145
_PROGRAM = Path(__file__).with_name("espeak_process.py")


class EspeakVoice:
    neural = False

    def __init__(self, timbre: str = "", *, timeout_s: float = 20.0) -> None:
        """`timbre` is one of espeak-ng's voice variants, or empty for its usual one."""
        self.name = f"espeak-{_REVISION}" + (timbre and f":{timbre}")
        self._voice = "ar" + (timbre and f"+{timbre}")
        self._timeout_s = timeout_s

    def speak(self, variant: Variant, slow: bool = False) -> bytes:
        words = spoken_words(variant)
        speed = round(_WORDS_PER_MINUTE * (SLOW_TEMPO if slow else 1))
        samples, rate, starts = self._run(espeak_text(words), speed)
        return spoken_note(retouched(samples, rate, _spans(words, starts, len(samples))), rate, variant)

    def _run(self, text: str, speed: int) -> tuple[Samples, int, list[tuple[str, int]]]:
        """The samples, their rate, and each phoneme with its first sample."""
        try:
            paths = (espeakng_loader.get_library_path(), espeakng_loader.get_data_path())
            output = subprocess.run(
                [sys.executable, "-I", "-S", _PROGRAM, *paths, self._voice, str(speed)],
                input=text.encode(),
                capture_output=True,
                check=True,
                timeout=self._timeout_s,
            ).stdout
            head, _, pcm = output.partition(b"\n")
            report = ast.literal_eval(head.decode())
        except subprocess.TimeoutExpired as error:
            raise VoiceError(f"espeak-ng did not finish in {self._timeout_s:g} s.") from error
        except subprocess.CalledProcessError as error:
            reason = error.stderr.decode(errors="replace").strip().rpartition("\n")[2][:200] or "it crashed"
            raise VoiceError(f"espeak-ng ended with status {error.returncode}: {reason}") from error
        except (OSError, RuntimeError, SyntaxError, ValueError) as error:
            raise VoiceError(f"espeak-ng cannot be run: {error}") from error
        return from_pcm(pcm), report["rate"], report["phonemes"]


def _spans(words: Sequence[SpokenWord], starts: Sequence[tuple[str, int]], length: int) -> list[Span]:
    """Where each sound lies. espeak-ng adds pauses and links, and skips a sound without a warning."""
    ends = [*(start for _, start in starts[1:]), length]
    said = iter([(name.lstrip("',%"), start, end) for (name, start), end in zip(starts, ends, strict=False)])
    spans = []
    for number, word in enumerate(words):
        for segment in word.segments:
            for name in phoneme_names(segment):
                place = next(((start, end) for each, start, end in said if each == name), None)
                if place is None:
                    raise VoiceError(f"espeak-ng left out the sound {segment.sound}.")
                spans.append(Span(segment.sound, number, min(place[0], length), min(place[1], length)))
    return spans
