"""The settings of a training run. The defaults are those of the shipped model."""

from dataclasses import dataclass

from arabscore.errors import DataError


@dataclass(frozen=True)
class Recipe:
    encoder: str = "openai/whisper-small"
    layers: int = 10
    adapted_layers: int = 10
    """How many of the top layers get adapters. 0 trains the head alone."""
    adapter_rank: int = 32
    steps: int = 3000
    batch_s: float = 128.0
    """Seconds of speech in a step."""
    learning_rate: float = 1e-3
    augmentation: float = 1.0
    """Scales the chance of each change of voice, room and microphone."""
    remix: float = 0.5
    """The share of examples that are re-joined at their vowels into words that do not exist."""
    swap: float = 0.2
    """The chance that a ħ, x or h is replaced by the same speaker's recording of one of the three."""
    consistency: float = 0.3
    """The weight of the loss that makes two distortions of one example agree. 0 halves a step's cost."""
    seed: int = 0

    def __post_init__(self) -> None:
        bounds = {
            "layers": (1, 32),
            "adapted_layers": (0, self.layers),
            "adapter_rank": (1, 256),
            "steps": (1, 10**7),
            "batch_s": (1, 3600),
            "learning_rate": (1e-7, 1),
            "augmentation": (0, 1),
            "remix": (0, 1),
            "swap": (0, 1),
            "consistency": (0, 10),
            "seed": (0, 2**31),
        }
        problems = [
            f"{name} is {getattr(self, name)}, and must be from {low} to {high}"
            for name, (low, high) in bounds.items()
            if not low <= getattr(self, name) <= high
        ]
        if problems:
            raise DataError("; ".join(problems) + ".")

    @property
    def adapter_ranks(self) -> tuple[int, ...]:
        return (0,) * (self.layers - self.adapted_layers) + (self.adapter_rank,) * self.adapted_layers

    @property
    def taps(self) -> tuple[int, ...]:
        return tuple(sorted({max(1, self.layers // 2), max(1, self.layers - 2), self.layers}))
