"""Whether a word of the course is surely the one that a teacher means. When in doubt, they are asked."""

import re
from collections.abc import Sequence

from arabscore.phonology.sounds import is_vowel
from bot.course.dictionary import PartOfSpeech
from bot.imports.cues import Cues, Term
from bot.imports.vocabulary import Listed

# Letters that are often more than one word: دَرْس and دَرَّس, حَمام and حَمّام, مَدْرَسة and مُدَرِّسة.
_HAS_RIVALS = re.compile(r"(?:ال)?(?:.{1,3}|..ا.|.ا..|[ماتبين].{3,4})ة?|.{3,}ت|ا.{4,5}")
_SURE_FROM_LETTERS = 5
"""On six twentieths of Maknuune, shorter words that the meaning did not name were often another word."""
_IS_PRESENT = re.compile("[بيتن].{2,}|من.{3,}")


def supporters(listed: Listed, cues: Cues) -> list[Term]:
    """The meaning's words that say what the word means in the course."""
    return [term for term in cues.terms if term.names_something and any(map(term.means, listed.gloss))]


def has_unexplained(cues: Cues, words: Sequence[Listed]) -> bool:
    """Whether the meaning names something that none of these words of the course stands for."""
    explained = {term for listed in words for term in supporters(listed, cues)}
    return any(term.names_something and term not in explained for term in cues.terms)


def persons_of(listed: Listed, cues: Cues) -> frozenset[str]:
    """Who the word's form is about, where the same letters have another form for someone else."""
    sounds, spelling = listed.stem.phonemes, listed.spelling
    if listed.is_noun or listed.is_grammar:
        return frozenset()
    if not any(term.verb_forms and not term.is_noun for term in supporters(listed, cues) or listed.gloss):
        return frozenset()
    if re.fullmatch("..+[^اوي]ت", spelling) and not re.fullmatch(".ا.ت", spelling):
        return frozenset(("3sf",) if sounds[-2] == "a" else ("1s", "2sm"))
    if re.fullmatch("ب.{2,}", spelling) and len(sounds) > 3:
        if sounds[1] in ("a", "aː"):
            return frozenset(("1s",))
        if spelling[1] not in "تين":
            return frozenset(("3sm", "3p"))
    return frozenset()


def contradicts(listed: Listed, cues: Cues) -> bool:
    if listed.listener and cues.listener:
        return listed.listener != cues.listener
    own, meant = persons_of(listed, cues), _meant_persons(listed, cues)
    return bool(own and meant and not own & meant)


def surely_meant(
    candidates: Sequence[Listed], cues: Cues, unexplained: bool, *, by_letters: bool, is_alone: bool
) -> Listed | None:
    """`by_letters` says that nothing but unvowelled letters led to the candidates."""
    left = [each for each in candidates if not (by_letters and contradicts(each, cues))]
    supported = [each for each in left if supporters(each, cues)]
    exact = [each for each in supported if _has_same_form(each, cues)]
    best = exact or supported or _plainest_if_grammar(left)
    if len(best) != 1 or (len(left) < len(candidates) and not supported and not best[0].listener):
        return None
    (word,) = best
    if by_letters and any(each.is_me for each in left) and word.is_me != cues.names_me:
        return None
    if by_letters and not _form_is_settled(word, cues, bool(exact), len(left) > 1):
        return None
    if is_alone and not _stands_alone(word, cues, by_letters=by_letters):
        return None
    if supported or word.is_grammar or not (unexplained or word.is_derived):
        return word
    if word.is_derived:
        return None
    if by_letters:
        return None if _HAS_RIVALS.fullmatch(word.spelling) else word
    return word if sum(not is_vowel(sound) for sound in word.stem.phonemes) > 3 else None


def _plainest_if_grammar(words: Sequence[Listed]) -> Sequence[Listed]:
    """في is fi, and not fayy, "shade", unless the meaning says so. بدك stays two words."""
    if not all(word.is_grammar for word in words):
        return words
    return [word for word in words if len(word.sounds) == min(len(other.sounds) for other in words)]


def _meant_persons(listed: Listed, cues: Cues) -> frozenset[str]:
    own = frozenset(person for term in supporters(listed, cues) for person in term.persons)
    return own if supporters(listed, cues) else cues.persons


def _has_same_form(listed: Listed, cues: Cues) -> bool:
    return any(term.is_same_form(own) for term in supporters(listed, cues) for own in listed.gloss)


def _form_is_settled(word: Listed, cues: Cues, exact: bool, has_others: bool) -> bool:
    """Unvowelled letters leave open who acts, and whether it is an order."""
    if own := persons_of(word, cues):
        meant = _meant_persons(word, cues)
        if own == {"3sm", "3p"} and not meant:
            return "1s" not in cues.persons and exact
        return bool(meant) and meant <= own | {"2sf"}
    verbs = [term for term in supporters(word, cues) if term.verb_forms]
    if not verbs or word.is_grammar or (_IS_PRESENT.fullmatch(word.spelling) and len(word.spelling) > 3):
        return True
    if word.is_noun:  # אוכל is "food" and "eats", but הוא עבד is no noun.
        has_prefix = word.sounds != word.stem.phonemes or word.spelling.startswith("ال")
        return has_prefix or not all(term.persons and term.verb_forms for term in supporters(word, cues))
    is_short = len(word.spelling) <= 4 or word.spelling[0] == "ا"
    if cues.may_be_order and len(word.spelling) <= 4 and any(term.persons for term in verbs):
        return False
    return not is_short or (exact and not (has_others and word.spelling[0] == "ا"))


def _stands_alone(word: Listed, cues: Cues, *, by_letters: bool) -> bool:
    """A row's only word must account for its meaning: "add salt" is not ملح, "salt"."""
    named = supporters(word, cues)
    unnamed = (term for term in cues.terms if term.names_something and term not in named)
    left = {term.text for term in unnamed if not any(map(term.means, word.defined))} - {"my"}
    if cues.glosses and all(gloss & left for gloss in cues.glosses):
        if by_letters and _HAS_RIVALS.fullmatch(word.spelling):
            return False
        if not named and len(word.spelling.removesuffix("ة")) < _SURE_FROM_LETTERS + (not by_letters):
            return False
    if not (by_letters and named):
        return True
    if word.is_derived and word.spelling.endswith("ي"):  # بحري is "my sea" and "of the sea".
        own = {term.text for term in word.gloss}
        return cues.names_my or any(term.text.endswith("י") and term.text not in own for term in named)
    return cues.may_be_order or not (_is_verb(word) and _has_another_tense(word, named, cues))


def _is_verb(word: Listed) -> bool:
    if word.entries:
        return all(entry.part_of_speech is PartOfSpeech.VERB for entry in word.entries)
    has_verb = any(term.verb_forms and not term.text.isascii() for term in word.gloss)
    return has_verb and not (word.is_noun or word.is_grammar)


def _has_another_tense(word: Listed, named: Sequence[Term], cues: Cues) -> bool:
    """سكر is sakkar and sakkir, and so is "close". عد is ʕadd and ʕidd, and so is ספר."""
    if not all(term.text.isascii() for term in named):
        is_order = "".join(filter(is_vowel, word.stem.phonemes)) in ("ai", "i", "u")
        return is_order and len(word.spelling) <= 3 and any(term.verb_forms for term in named)
    is_cited = bool(word.entries) and cues.terms[0].text == "to"  # A dictionary gives "he did" for it.
    return not (is_cited or cues.persons) and bool(re.fullmatch("[^م].{1,2}|[ات].{2,4}", word.spelling))
