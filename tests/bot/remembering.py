"""The tests' students hear and say the same few things, so the real work on each is done once."""

import pickle
from contextlib import ExitStack
from copy import copy
from functools import cache
from unittest import mock

from arabscore.scoring import pipeline
from arabscore.voices import EspeakVoice
from bot.channels.whatsapp import video
from bot.media import attachments
from bot.pipeline import grading

_KEYS = {
    (EspeakVoice, "speak"): lambda voice, variant, slow=False: (voice.name, variant, slow),
    (pipeline, "grade"): lambda heard, phrase, *settings: (heard, phrase, pickle.dumps(settings)),
    (grading, "score_card"): lambda result, language: (pickle.dumps(result), language),
    (video, "as_video"): lambda note, lines: (note, *lines),
    (attachments, "_qr_picture"): lambda link: link,
}


def remembering_media():
    """Clips, results, cards, videos and QR codes, until the returned stack is closed."""
    stack = ExitStack()
    for (owner, name), key in _KEYS.items():
        stack.enter_context(mock.patch.object(owner, name, _remembered(getattr(owner, name), key)))
    return stack


def listening_once(scorer):
    remembering = copy(scorer)
    remembering.listen = cache(scorer.listen)
    return remembering


def _remembered(function, key_of):
    values = {}

    def remembered(*arguments, **options):
        if (key := key_of(*arguments, **options)) not in values:
            values[key] = function(*arguments, **options)
        return values[key]

    return remembered
