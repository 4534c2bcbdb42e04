"""Imported once by the fork server, so that each process forked from it starts in a moment."""

import gc
import os
import sys
from unittest import mock

from sqlalchemy.orm import configure_mappers

from arabscore import Scorer
from arabscore.acoustic.folder import DEFAULT_FOLDER
from arabscore.phonology.phrase import Variant
from arabscore.voices.espeak import TIMBRES, EspeakVoice
from bot.cli import app
from bot.collector import collector_paused
from bot.course import load_course
from bot.locales import LANGUAGES, Texts
from tests.bot.recordings import SHOP_ARABIC
from tests.bot.remembering import remembering_media
from tests.shared import SAME_TAKE_IPA

REAL_LOAD = Scorer.load
_FIRST_PLAYED = {"نار": "n aː r", "وَرْد": "w a r d", SHOP_ARABIC: SAME_TAKE_IPA}
"""To each new student of the tests' course: the lesson on r, and then the first sentence."""


def _load_the_bot():
    import bot.serving  # noqa: F401 - takes seconds
    import tests.bot.harness  # noqa: F401 - or the module of a `prepare` would import it in each process
    from bot.activities import find_activities
    from bot.channels.telegram.incoming import parse_update

    find_activities()
    configure_mappers()
    parse_update({"update_id": 0})
    load_course()
    for language in LANGUAGES:
        Texts(language)


def _make_the_first_clips(scorer):
    """Each installation would have the robot say them, and check them. Students' notes are heard anew."""
    listen, variants = scorer.listen, list(map(Variant.parse, _FIRST_PLAYED, _FIRST_PLAYED.values()))
    clips = [EspeakVoice(timbre).speak(variant) for timbre in TIMBRES for variant in variants]
    heard = {clip: listen(clip) for clip in clips}
    scorer.listen = lambda audio: heard.get(audio) or listen(audio)


with collector_paused():
    _load_the_bot()
    # On one thread, since a pool of threads would not survive the fork.
    with mock.patch("arabscore.acoustic.own.threads", return_value=1):
        SCORER = Scorer.load(str(DEFAULT_FOLDER))
    remembering_media()
    _make_the_first_clips(SCORER)
    # Or a process's first full collection would write to every page that it shares, and so copy it.
    gc.freeze()


def main(command, folder, environment, out, err, prepare):
    os.chdir(folder)
    os.environ.update(environment)
    for stream, path in ((sys.stdout, out), (sys.stderr, err)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND), stream.fileno())
    Scorer.load = lambda _model_id: SCORER
    if prepare:
        prepare()
    app([command])
