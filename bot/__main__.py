"""`python -m bot` is `arabscore-bot`."""

from bot.cli import app

app(prog_name="arabscore-bot")
