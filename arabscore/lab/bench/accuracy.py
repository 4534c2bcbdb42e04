"""Runs every accuracy figure over manifests."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from rich.progress import Progress

from arabscore.acoustic.audio import Samples
from arabscore.acoustic.encode import voice_note
from arabscore.errors import AudioError, DataError, PhraseError
from arabscore.lab.bench import texts
from arabscore.lab.bench.figures import Figure, Tally
from arabscore.lab.bench.lengths import measure_lengths
from arabscore.lab.bench.splices import splices
from arabscore.lab.bench.steadiness import measure_steadiness
from arabscore.lab.manifest import Row, read_manifest
from arabscore.phonology.phrase import Variant
from arabscore.scorer import Scorer
from arabscore.scoring.options import Options

POOLED = "pooled"


def measure(
    scorer: Scorer, manifests: Sequence[Path], noise: Samples | None, options: Options, progress: Progress
) -> dict[str, dict[str, Figure]]:
    """The figures of each manifest by its name, and of all together. Steadiness needs `noise`."""
    listed = {path: read_manifest(path) for path in manifests}
    unique = len({path.stem for path in listed} - {POOLED}) == len(listed)
    report, pooled = {}, Tally()
    for path, rows in listed.items():
        tally = _measure(scorer, rows, noise, options, progress)
        report[path.stem if unique else str(path)] = tally.figures()
        pooled.absorb(tally)
    return {**report, POOLED: pooled.figures()} if len(report) > 1 else report


def _measure(
    scorer: Scorer, rows: Sequence[Row], noise: Samples | None, options: Options, progress: Progress
) -> Tally:
    tally, samples, name = Tally(), [], rows[0].manifest.stem
    for row in progress.track(rows, description=f"{name}: listening"):
        try:
            heard = scorer.listen(row.audio.read_bytes())
            if row.ipa:
                samples.append(texts.Sample(row, Variant.parse(row.text, row.ipa), heard))
            else:
                texts.count_leak(heard, tally)
        except (AudioError, PhraseError) as error:
            raise DataError(f"{row.manifest}: {row.audio.name}: {error}") from error
    random = np.random.default_rng(0)
    for index, sample in enumerate(progress.track(samples, description=f"{name}: grading")):
        texts.measure_own_text(scorer, sample, options, tally)
        texts.measure_planted(scorer, sample, options, tally)
        texts.measure_wrong_texts(scorer, samples, index, options, tally)
        measure_lengths(sample, scorer.knobs.changed(options.knobs), options, tally)
        if noise is not None:
            measure_steadiness(scorer, sample, noise, random, options, tally)
    for splice in progress.track(splices(samples), description=f"{name}: splicing"):
        result = scorer.score(voice_note(splice.audio), splice.host.phrase, options)
        tally.case(texts.is_flagged(result, splice.word, splice.sound), splice.figure)
    return tally
