"""What changes when words that were pronounced one by one are said as a sentence."""

from collections.abc import Sequence

from arabscore.phonology.marks import article_lam, marked_letters, skeleton
from arabscore.phonology.phrase import Variant, Word
from arabscore.phonology.sounds import is_vowel

# These have the article, but tell when: تعبانة اليوم is "tired today", not "the tired one of today".
_ADVERBS = frozenset(("اليوم", "الليلة", "الصبح", "المسا", "الظهر", "العصر", "اللي", "الله", "الحمد"))


def connect(words: Sequence[Word]) -> Variant:
    """Each word comes with the sounds that it has alone."""
    said: list[Word] = []
    for at, word in enumerate(words):
        sounds = word.phonemes
        if at + 1 < len(words) and _is_construct(word, words[at + 1]):
            sounds = (*sounds[:-1], "i", "t")
        previous = said[-1] if said and not _pauses(said[-1]) else None
        said.append(Word(word.arabic, _after(previous, Word(word.arabic, sounds))))
    return Variant(tuple(said))


def _pauses(word: Word) -> bool:
    return any(char in "،؛؟,;?!.:…" for char in word.arabic[-2:])


def _is_construct(word: Word, following: Word) -> bool:
    """Whether ة is said as -it: an indefinite noun before a definite one, as in غرفة النوم."""
    owner = skeleton(following.arabic)
    return (
        skeleton(word.arabic).endswith("ة")
        and word.phonemes[-1] in ("a", "e")
        and not _pauses(word)
        and article_lam(marked_letters(word.arabic)) is None
        and article_lam(marked_letters(following.arabic)) == 1
        and owner.startswith("ال")
        and owner not in _ADVERBS
    )


def _after(previous: Word | None, word: Word) -> tuple[str, ...]:
    sounds, spelling = word.phonemes, skeleton(word.arabic)
    after_vowel = previous is not None and is_vowel(previous.phonemes[-1])
    if sounds[0] == "w" and not (len(sounds) > 1 and is_vowel(sounds[1])):
        return sounds if after_vowel or sounds[1:2] == ("ʔ",) else ("u", *sounds[1:])
    if previous is None or not spelling.startswith("ا"):
        return sounds
    if spelling == "الله":
        return sounds[sounds.index("l") :] if after_vowel else sounds
    # An alif with no hamza only helps to start a word. But أنا and أخو are often typed without theirs.
    start = int(sounds[0] == "ʔ")
    helping = sounds[start] in ("i", "u") and not any(map(is_vowel, sounds[start + 1 : start + 3]))
    if sounds[0] == "i" or (helping and len(sounds) > start + 3):
        return sounds[start + after_vowel :]
    return sounds
