"""Grades what was heard against a phrase."""

import math
from collections.abc import Callable
from dataclasses import replace
from statistics import fmean

from arabscore.phonology.phrase import Phrase
from arabscore.phonology.translit import transliterate
from arabscore.scoring import aggregate, feedback
from arabscore.scoring.align import viterbi
from arabscore.scoring.comparison import distance_ratio
from arabscore.scoring.heard import Heard
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.options import Baseline, Options
from arabscore.scoring.recording import find_problem
from arabscore.scoring.result import AppliedFloor, ChosenVariant, Problem, Result, Verdict, WordStatus
from arabscore.scoring.stages.baseline import lift_to_native, usable_baselines
from arabscore.scoring.stages.clusters import cap_broken_clusters
from arabscore.scoring.stages.exemptions import exempt
from arabscore.scoring.stages.flags import flag
from arabscore.scoring.stages.floors import raise_to_floors
from arabscore.scoring.stages.length import time_lengths
from arabscore.scoring.stages.peak import judge_by_peaks
from arabscore.scoring.stages.ratio import judge_by_ratios
from arabscore.scoring.take import Sounds, Take
from arabscore.scoring.tokens import Target, targets
from arabscore.scoring.trace import heatmap, trace
from arabscore.scoring.words import describe_words

_JUDGES = {"peak": judge_by_peaks, "ratio": judge_by_ratios}
_STAGES: dict[str, Callable[[Take, Sounds], Sounds]] = {
    "exemption": exempt,
    "insertion": cap_broken_clusters,
    "length": time_lengths,
    "baseline": lift_to_native,
    "floor": raise_to_floors,
    "flag": flag,
}
_NOTHING_TO_GRADE = (Problem.SILENT, Problem.BRIEF)

Candidates = list[tuple[Target, float]]
"""Each reading of a phrase, with the log-probability of its best path."""


def grade(heard: Heard, phrase: Phrase, knobs: Knobs, options: Options) -> Result:
    if problem := find_problem(heard, knobs, options):
        verdict = Verdict.TOO_SHORT if problem in _NOTHING_TO_GRADE else Verdict.UNCLEAR
        return Result(verdict, heard.model, problem=problem, truncated=heard.truncated)
    take, candidates = align(heard, phrase, knobs, options)
    if take is None:
        return Result(Verdict.TOO_SHORT, heard.model, problem=Problem.BRIEF)
    stages = run_stages(take)
    sounds = stages["flag"]

    words = aggregate.by_word(take, sounds)
    word_scores = [aggregate.word_score(word, knobs) for word in words]
    overall = aggregate.sentence_score(sounds, word_scores, knobs)
    distance = distance_ratio(take)
    rival, beaten = _better_rival(take, max(log_prob for _, log_prob in candidates))
    unrelated = rival is None and (beaten or distance > knobs.unrelated_ratio)
    score = math.floor(0.5 + (min(overall, knobs.unrelated_cap) if unrelated else overall))
    statuses = [WordStatus.SAID if unrelated else aggregate.word_status(take, word) for word in words]

    # Tips on a word that was not attempted would be invented.
    attempted = (
        [] if unrelated else [sound for sound in sounds if statuses[sound.token.word] is WordStatus.SAID]
    )
    tips = feedback.tips(take, attempted)
    needs_reason = score < 100 and not tips and len(attempted) == len(sounds)
    imprecise = feedback.imprecise(take, attempted, tips, needs_reason)
    meaning_changed = rival is not None or aggregate.changes_meaning(
        sounds, statuses, [tip.severity for tip in tips]
    )
    dialects = set() if unrelated else feedback.dialects(take, sounds)

    variant = take.target.variant
    described = describe_words(take, sounds, statuses, unrelated)
    result = Result(
        verdict=Verdict.UNRELATED if unrelated else aggregate.verdict(score, meaning_changed, knobs),
        model=heard.model,
        score=score,
        truncated=heard.truncated,
        variant=ChosenVariant(variant.arabic, transliterate(variant, options.script), variant.ipa),
        heard_ipa=" ".join(heard.sounds),
        heard_translit=" ".join(word.heard_translit for word in described if word.heard_translit),
        words=described,
        tips=tips,
        issues=tuple(feedback.issue(take, sound) for sound in imprecise),
        references=len(usable_baselines(take)),
        dialect=next(iter(dialects)) if len(dialects) == 1 else None,
        mixed_dialect=len(dialects) > 1,
        calibrated=tuple(
            AppliedFloor(sound.token.phoneme, sound.heard, sound.token.word, sound.floor)
            for sound in sounds
            if sound.floor is not None and sound.heard
        ),
        rival=rival,
    )
    if not options.trace:
        return result
    sentence = {
        "sound_mean": aggregate.sound_mean(sounds, knobs),
        "word_scores": word_scores,
        "overall": overall,
        "unrelated_ratio": distance,
        "meaning_changed": meaning_changed,
    }
    return replace(
        result, heatmap=heatmap(take), trace=trace(take, candidates, stages, tips, imprecise, sentence)
    )


def native_baseline(heard: Heard, phrase: Phrase, knobs: Knobs, options: Options) -> Baseline | None:
    """None for a recording that cannot be trusted as a native's reading of the phrase."""
    take = None if find_problem(heard, knobs, options) else align(heard, phrase, knobs, options)[0]
    if take is None or distance_ratio(take) > knobs.unrelated_ratio:
        return None
    sounds = run_stages(take)["length"]
    if fmean(sound.score for sound in sounds) < knobs.ref_min_mean:
        return None
    return Baseline(
        heard.model, tuple((sound.token.word, sound.token.symbol, sound.score) for sound in sounds)
    )


def align(heard: Heard, phrase: Phrase, knobs: Knobs, options: Options) -> tuple[Take | None, Candidates]:
    """No take when the recording has fewer frames than every reading has sounds."""
    expected = targets(phrase, heard.vocabulary, frozenset(options.off))
    extended = expected.extend(heard.log_posteriors)
    alignment = viterbi(extended, [target.labels for target in expected.candidates])
    if alignment is None:
        return None, []
    take = Take(
        heard, phrase, expected.candidates[alignment.index], extended, alignment.spans, knobs, options
    )
    return take, list(zip(expected.candidates, alignment.log_probs, strict=True))


def run_stages(take: Take) -> dict[str, Sounds]:
    """The sounds as the judge, and then each stage, leaves them."""
    sounds = _JUDGES[take.knobs.judge](take)
    outputs = {"judge": sounds}
    for name, stage in _STAGES.items():
        outputs[name] = sounds = stage(take, sounds)
    return outputs


def _better_rival(take: Take, own_log_prob: float) -> tuple[str | None, bool]:
    """The rival that was said, and whether any fits better than the phrase.

    One that sounds the same as the phrase ties with it, and so never wins. Of many rivals, one fits almost
    any other word better, so the winner is named only if it is also close to what was heard.
    """
    best, to_beat = None, own_log_prob + take.knobs.rival_margin
    for name, rival in take.options.rivals.items():
        aligned, candidates = align(take.heard, rival, take.knobs, take.options)
        if aligned and (fit := max(log_prob for _, log_prob in candidates)) > to_beat:
            best, to_beat = (name, aligned), fit
    if best is None:
        return None, False
    return (best[0] if distance_ratio(best[1]) <= take.knobs.rival_ratio else None), True
