"""How each sound is written in Hebrew and in Latin letters."""

GERESH = "\u05f3"
DAGESH = "\u05bc"
SHVA = "\u05b0"
SHADDA = "\u0651"
UNKNOWN = "?"

HEBREW_CONSONANTS = {
    "ʔ": "א",
    "b": "ב" + DAGESH,
    "t": "ת",
    "θ": "ת" + GERESH,
    "dʒ": "ג" + GERESH,
    "ħ": "ח",
    "x": "ח" + GERESH,
    "d": "ד",
    "ð": "ד" + GERESH,
    "r": "ר",
    "z": "ז",
    "s": "ס",
    "ʃ": "ש",
    "sˤ": "צ",
    "dˤ": "צ" + GERESH,
    "tˤ": "ט",
    "ðˤ": "ט" + GERESH,
    "zˤ": "ט" + GERESH,
    "ʕ": "ע",
    "ɣ": "ע" + GERESH,
    "f": "פ",
    "q": "ק",
    "k": "כ" + DAGESH,
    "l": "ל",
    "m": "מ",
    "n": "נ",
    "h": "ה",
    "w": "ו",
    "j": "י",
    "ʒ": "ז" + GERESH,
    "g": "ג" + DAGESH,
    "v": "ב",
    "p": "פ" + DAGESH,
    "tʃ": "תש",
    "ts": "תס",
}
NOT_FINAL = str.maketrans("ךםןףץ", "כמנפצ")
"""For `str.translate`: Hebrew's final letters as they are written inside a word."""
# p has no final form, in Hebrew either: ף is always read as f.
HEBREW_FINALS = {"k": "ך" + DAGESH, "m": "ם", "n": "ן", "f": "ף", "sˤ": "ץ", "dˤ": "ץ" + GERESH}
HEBREW_SHORT_VOWELS = {"a": "\u05b7", "e": "\u05b6", "i": "\u05b4", "o": "\u05b9", "u": "\u05bb", "ə": SHVA}
# The mark on the consonant, and the letter after it.
HEBREW_LONG_VOWELS = {
    "a": ("\u05b7", "א"),
    "e": ("\u05b5", "י"),
    "i": ("\u05b4", "י"),
    "o": ("", "ו\u05b9"),
    "u": ("", "ו" + DAGESH),
}

# The scholarly letters that English-language courses use, with digraphs where English has one.
LATIN_CONSONANTS = {
    **{sound: sound for sound in "btdrzsfqklmnhwgvp"},
    "ʔ": "ʾ",
    "θ": "th",
    "dʒ": "j",
    "ħ": "ḥ",
    "x": "kh",
    "ð": "dh",
    "ʃ": "sh",
    "sˤ": "ṣ",
    "dˤ": "ḍ",
    "tˤ": "ṭ",
    "ðˤ": "ẓ",
    "zˤ": "ẓ",
    "ʕ": "ʿ",
    "ɣ": "gh",
    "j": "y",
    "ʒ": "zh",
    "tʃ": "ch",
    "ts": "ts",
}
LATIN_SHORT_VOWELS = {"a": "a", "e": "e", "i": "i", "o": "o", "u": "u", "ə": "e"}
LATIN_LONG_VOWELS = {"a": "ā", "e": "ē", "i": "ī", "o": "ō", "u": "ū"}

# These letters are written the same however they are said, so that one spelling serves every accent.
KEPT_LETTERS = {"ق": "q", "ث": "θ", "ذ": "ð", "ظ": "ðˤ", "ض": "dˤ", "ج": "dʒ"}

# The nearest sound that we can write, for those that only a multilingual model hears.
NEAREST = {
    foreign: sound
    for sound, others in {
        "r": "ɹɻɽ",
        "l": "ɭʎɬ",
        "n": "ɲɳ",
        "ʃ": "ʂç",
        "ʒ": "ʐ",
        "t": "ʈ",
        "d": "ɖ",
        "k": "c",
        "g": "ɟ",
        "i": "y",
        "e": "øœ",
    }.items()
    for foreign in others
}
