"""Pronunciations in pointed Hebrew letters: our transliteration, and the looser ways that people type it."""

import re
import unicodedata
from collections.abc import Collection
from dataclasses import dataclass

from arabscore.phonology.alphabets import DAGESH, GERESH, SHADDA, SHVA
from arabscore.phonology.notations.lattice import Lattice, Length, Sounds, Step, sound_table

_LETTER = re.compile(f"([א-ת])([\u05b0-\u05bc\u05bf\u05c1\u05c2\u05c7{SHADDA}{GERESH}]*)")
_PLAIN = str.maketrans("ךםןףץ'’‘`´ʼ′", "כמנפצ" + GERESH * 7)
_HOLAM, _SIN_DOT = "\u05b9", "\u05c2"
# Qamats and tsere are used for long vowels as well as for short ones.
_VOWELS = {
    **dict.fromkeys("\u05b7\u05b2", ("a", Length.SHORT)),
    **dict.fromkeys("\u05b6\u05b1", ("e", Length.SHORT)),
    **dict.fromkeys("\u05b9\u05ba\u05b3\u05c7", ("o", Length.SHORT)),
    "\u05b4": ("i", Length.SHORT),
    "\u05bb": ("u", Length.SHORT),
    "\u05b8": ("a", Length.OPEN),
    "\u05b5": ("e", Length.OPEN),
}
_IN_TOWN = {"q": "ʔ", "θ": "t", "ð": "d", "ðˤ": "zˤ"}
_VOWEL_LETTERS = {"a": "א", "e": "י", "i": "י"}
# The likeliest sound comes first.
_CONSONANTS = sound_table(
    "א=ʔ ב=b,v ב׳=v ג=g,dʒ,ɣ ג׳=dʒ ד=d,dˤ ד׳=ð,dˤ ה=h ו=w,v ז=z,zˤ ז׳=ʒ,zˤ ח=ħ,x ח׳=x ט=tˤ,t "
    "ט׳=ðˤ י=j כ=k,x כ׳=x ל=l מ=m נ=n ס=s,sˤ ע=ʕ,ɣ ע׳=ɣ פ=f,p צ=sˤ,dˤ צ׳=dˤ,tʃ ק=q,k ר=r ר׳=ɣ "
    "ש=ʃ ת=t,tˤ ת׳=θ"
)


@dataclass(frozen=True)
class _Pointed:
    char: str
    marks: str

    @property
    def vowel(self) -> tuple[str, Length] | None:
        return next((_VOWELS[mark] for mark in self.marks if mark in _VOWELS), None)

    @property
    def sounds(self) -> list[str]:
        if _SIN_DOT in self.marks:
            return ["s"]
        return _CONSONANTS.get(self.char + GERESH * (GERESH in self.marks), [])


def as_in_town(sounds: Sounds, known: Collection[Sounds]) -> Sounds:
    """ק, ת׳, ד׳ and ט׳ name a letter, not a sound. Only `known` can tell that a word has s or z for one."""
    usual = tuple(_IN_TOWN.get(sound, sound) for sound in sounds)
    heard = {sound for word in known for sound in word}
    for letter, sibilant in (("θ", "s"), ("ð", "z")):
        if letter in sounds and sibilant in heard - set(sounds):
            usual = tuple(sibilant if a == letter else b for a, b in zip(sounds, usual, strict=True))
    return usual


def hebrew_lattice(typed: str) -> Lattice | None:
    """None if the word has other characters, or too few points to tell its vowels."""
    text = unicodedata.normalize("NFKD", typed.translate(_PLAIN)).translate(_PLAIN)
    if not text or _LETTER.sub("", text):
        return None
    letters = [_Pointed(*match.groups()) for match in _LETTER.finditer(text)]
    # Place 2n is before letter n, and 2n + 1 is between its consonant and its vowel.
    lattice: Lattice = {}
    for at in range(len(letters)):
        lattice[2 * at] = _consonant_steps(letters, at)
        lattice[2 * at + 1] = _vowel_steps(letters, at)
    reached = {0}
    for place, steps in lattice.items():
        reached.update(step.end for step in steps if place in reached)
    return lattice if 2 * len(letters) in reached else None


def _consonant_steps(letters: list[_Pointed], at: int) -> list[Step]:
    letter, end = letters[at], 2 * at + 1
    following = letters[at + 1] if at + 1 < len(letters) else None
    if at == 0 and (letter.char, letter.marks) == ("ו", DAGESH):
        return [Step(2, "u", Length.SHORT)]
    # In בּ, כּ, פּ and גּ a dagesh picks the sound, and in a final הּ it says that h is heard.
    by_dagesh = DAGESH in letter.marks and at > 0 and letter.char not in "בכפגה"
    length = Length.LONG if SHADDA in letter.marks or by_dagesh else Length.OPEN
    steps = [Step(end, sound, length, min(rank, 1)) for rank, sound in enumerate(letter.sounds)]
    if following and not letter.vowel:
        if following.sounds == letter.sounds:
            steps += [Step(end + 2, step.sound, Length.LONG, step.cost) for step in steps]
            if letter.char in "וי" and not letter.marks:  # As Hebrew writes one w or y.
                steps.append(Step(end + 2, letter.sounds[0], cost=-1))
        elif letter.char + following.char == "תש":
            steps.append(Step(end + 2, "tʃ", cost=1))
    if letter.char == "א" and at == 0:
        steps.append(Step(end, ""))
    return steps


def _vowel_steps(letters: list[_Pointed], at: int) -> list[Step]:
    letter, end = letters[at], 2 * at + 2
    following = letters[at + 1] if at + 1 < len(letters) else None
    last = at + 2 == len(letters)
    if letter.vowel:
        vowel, length = letter.vowel
        steps = [Step(end, vowel, length)]
        if following and not following.marks:
            if following.char == _VOWEL_LETTERS.get(vowel, "ו"):
                steps.append(Step(end + 2, vowel, Length.LIKELY if vowel == "a" else Length.OPEN, -1))
            elif last and following.char in "הא":
                # Without a dot in it, a last ה is seldom heard, in Hebrew as in our transliteration.
                steps.append(Step(end + 2, vowel, cost=1 if vowel == "i" else -2))
        return steps
    if following is None or SHVA in letter.marks:
        return [Step(end, "")]
    if following.char == "ו" and following.marks in (_HOLAM, DAGESH):
        vowel = "o" if following.marks == _HOLAM else "u"
        silent_h = at + 3 == len(letters) and letters[-1] == _Pointed("ה", "")
        return [Step(end + 2, vowel), *[Step(end + 4, vowel, cost=1)] * silent_h]
    if not following.marks and following.char == "א":
        return [Step(end + 2, "a", Length.LIKELY)]
    if not following.marks and following.char == "י" and last:
        return [Step(end + 2, "i")]
    if at == 0 and letter.char + following.char == "אל":
        return [Step(end, "i", Length.SHORT)]
    # A missing shva is plain only between two vowels that are written, or on the article.
    after_vowel = at > 0 and (letters[at - 1].vowel or letters[at - 1].char in "אוי")
    before_vowel = following.vowel or any(
        other.marks in (_HOLAM, DAGESH) for other in letters[at + 2 : at + 3]
    )
    article = letter.char == "ל" and at < 2 and any(other.marks for other in letters)
    return [Step(end, "")] if (after_vowel and before_vowel) or article else []
