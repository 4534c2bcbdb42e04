"""Passes samples through ffmpeg's filters and codecs."""

import subprocess

import imageio_ffmpeg
import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples

_RAW = ("-f", "f32le", "-ar", str(SAMPLE_RATE), "-ac", "1")


def _ffmpeg(data: bytes, reading: tuple[str, ...], writing: tuple[str, ...]) -> bytes:
    command = [imageio_ffmpeg.get_ffmpeg_exe(), "-v", "error", *reading, "-i", "pipe:", *writing, "pipe:"]
    return subprocess.run(command, input=data, capture_output=True, check=True).stdout


def voice_note(samples: Samples, kbit_s: int = 32, tempo: float = 1.0) -> bytes:
    """Ogg/Opus. `tempo` changes the speed and keeps the pitch."""
    stretch = ("-af", f"atempo={tempo}") if tempo != 1 else ()
    opus = ("-c:a", "libopus", "-b:a", f"{kbit_s}k", "-application", "voip", "-compression_level", "3")
    return _ffmpeg(samples.astype(np.float32).tobytes(), _RAW, (*stretch, *opus, "-f", "ogg"))


def through_opus(samples: Samples, kbit_s: int) -> Samples:
    """The same length and timing, with the codec's damage."""
    decoded = np.frombuffer(_ffmpeg(voice_note(samples, kbit_s), ("-f", "ogg"), _RAW), dtype=np.float32)
    return np.pad(decoded[: len(samples)], (0, max(0, len(samples) - len(decoded))))
