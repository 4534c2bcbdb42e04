"""The `arabscore-bot` command."""

import asyncio
import signal
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial

import typer

from arabscore import Scorer
from arabscore.errors import ArabscoreError
from bot.app import LOOPBACK, running
from bot.course import Course, load_course
from bot.errors import BotError
from bot.logs import configure_logging
from bot.settings import Settings, load_settings
from bot.startup import Caution, database_state, telegram_username, voice_state
from bot.store.database import migrate
from bot.texts.cli import app as texts_app

# Typer's own tracebacks can print local variables, the token among them.
app = typer.Typer(
    help="The chat tutor. Settings come from the environment or .env.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.add_typer(texts_app, name="texts")


@app.command()
def run() -> None:
    """Migrate the database, then receive and answer messages. With no token, serve the local chat page."""
    _start(listen=True)


@app.command()
def worker() -> None:
    """Answer queued messages beside a running bot, without receiving any."""
    _start(listen=False)


@app.command()
def doctor() -> None:
    """Check the settings, the token, the database, the course, the model and the voice."""
    with _one_line_errors():
        settings = load_settings()
    configure_logging(settings.secrets)
    checks: dict[str, Callable[[], str | Caution]] = {
        "settings": lambda: "valid",
        "telegram": lambda: _describe_channel(settings, telegram_username(settings)),
        "database": lambda: database_state(settings),
        "course": lambda: _describe_course(load_course(settings.content_dir)),
        "model": lambda: Scorer.load(settings.model_id).model,
        "voice": lambda: voice_state(settings),
    }
    healthy = True
    for name, check in checks.items():
        try:
            found = check()
            typer.echo(
                f"warn  {name:9} {found.text}" if isinstance(found, Caution) else f"ok    {name:9} {found}"
            )
        except (BotError, ArabscoreError) as error:
            typer.echo(f"FAIL  {name:9} {error}")
            healthy = False
    raise typer.Exit(0 if healthy else 1)


def _start(*, listen: bool) -> None:
    with _one_line_errors():
        settings = load_settings()
        configure_logging(settings.secrets)
        # The quick checks come first: the model may have to be downloaded.
        username = telegram_username(settings)
        course = load_course(settings.content_dir)
        migrate(settings.database)
        typer.echo("Loading the model (the first start downloads it)")
        scorer = Scorer.load(settings.model_id)
        worker_id = settings.worker_id or ("main" if listen else f"worker-{socket.gethostname()}")
        ready = _describe_channel(settings, username) if listen else f"worker {worker_id}"
        if listen and username is None:
            ready += (
                "\nTo connect Telegram: get a token from @BotFather (/newbot), "
                "put TELEGRAM_TOKEN=<token> in .env, and start again."
            )

        async def serve() -> None:
            stop = _stop_on_signals()
            clock = partial(datetime.now, UTC)
            async with running(settings, course, scorer, clock, worker_id=worker_id, listen=listen) as bot:
                typer.echo(f"Ready: {ready}")
                await bot.until(stop)

        asyncio.run(serve())
    typer.echo("Stopped")


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop


def _describe_channel(settings: Settings, username: str | None) -> str:
    if username is None:
        return f"no Telegram token, so the chat page is at http://{LOOPBACK}:{settings.port}"
    return f"https://t.me/{username}, by {'webhook' if settings.webhook_url else 'polling'}"


def _describe_course(course: Course) -> str:
    return f"{sum(len(topic.sentences) for topic in course.topics)} sentences in {len(course.topics)} topics"


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (BotError, ArabscoreError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
