"""The robot voice: espeak-ng, fed our own sounds."""

import json
import subprocess
import sys
from pathlib import Path

import espeakng_loader

from arabscore.phonology.phrase import Variant
from arabscore.voices.espeak_phonemes import espeak_text
from arabscore.voices.notes import from_pcm, spoken_note
from arabscore.voices.voice import VoiceError


class EspeakVoice:
    name = "espeak-0"
    neural = False

    def speak(self, variant: Variant, slow: bool = False) -> bytes:
        program = str(Path(__file__).with_name("espeak_process.py"))
        try:
            paths = (espeakng_loader.get_library_path(), espeakng_loader.get_data_path())
            command = [sys.executable, "-I", "-S", program, *paths, "100" if slow else "145"]
            text = espeak_text(variant).encode()
            done = subprocess.run(command, input=text, capture_output=True, check=True, timeout=20)
        except (OSError, RuntimeError, subprocess.SubprocessError) as error:
            raise VoiceError(f"espeak-ng failed ({type(error).__name__}).") from error
        head, _, pcm = done.stdout.partition(b"\n")
        return spoken_note(from_pcm(pcm), json.loads(head)["rate"], variant)
