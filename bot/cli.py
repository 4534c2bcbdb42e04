"""The `arabscore-bot` command."""

import asyncio
import json
import signal
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from functools import partial
from typing import Annotated

import typer

from arabscore import Scorer
from arabscore.errors import ArabscoreError
from bot.app import LOOPBACK, running, whatsapp_webhook_url
from bot.channels.whatsapp import definitions
from bot.course import Course, load_course
from bot.errors import BotError
from bot.logs import configure_logging
from bot.settings import Settings, load_settings
from bot.startup import (
    Caution,
    database_state,
    telegram_username,
    template_states,
    templates_state,
    voice_state,
    whatsapp_number,
)
from bot.store import whatsapp
from bot.store.database import Database, migrate
from bot.store.whatsapp_models import Usage
from bot.texts.cli import app as texts_app

# Typer's own tracebacks can print local variables, the token among them.
app = typer.Typer(
    help="The chat tutor. Settings come from the environment or .env.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.add_typer(texts_app, name="texts")
whatsapp_app = typer.Typer(help="WhatsApp's templates and message count.", no_args_is_help=True)
app.add_typer(whatsapp_app, name="whatsapp")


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
    """Check the settings, the tokens, the database, the course, the model and the voice."""
    with _one_line_errors():
        settings = load_settings()
    configure_logging(settings.secrets)
    on_whatsapp: dict[str, Callable[[], str | Caution]] = {
        "whatsapp": lambda: _describe_whatsapp(settings, whatsapp_number(settings)),
        "templates": lambda: templates_state(settings),
    }
    checks: dict[str, Callable[[], str | Caution]] = {
        "settings": lambda: "valid",
        "telegram": lambda: _describe_channel(settings, telegram_username(settings)),
        **(on_whatsapp if settings.whatsapp_token else {}),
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


@whatsapp_app.command()
def templates(
    register: Annotated[bool, typer.Option("--register", help="Submit those that Meta lacks.")] = False,
) -> None:
    """Print the definitions of the templates as JSON, or register them and show where each stands."""
    if not register:
        typer.echo(json.dumps(definitions(), ensure_ascii=False, indent=2))
        return
    with _one_line_errors():
        settings = load_settings()
        configure_logging(settings.secrets)
        states = template_states(settings, register=True)
    for name, state in states.items():
        typer.echo(f"{name:26} {state}")
    raise typer.Exit(0 if set(states.values()) <= {"APPROVED", "PENDING"} else 1)


@whatsapp_app.command()
def usage() -> None:
    """Show how many messages were sent in each month, and the cap."""

    async def read(settings: Settings) -> Sequence[Usage]:
        database = Database(settings.database)
        try:
            async with database.read() as session:
                return await whatsapp.usage(session)
        finally:
            await database.close()

    with _one_line_errors():
        settings = load_settings()
        migrate(settings.database)
        months = asyncio.run(read(settings))
    for month in months:
        typer.echo(f"{month.month}  messages: {month.messages}, of them templates: {month.templates}")
    if not months:
        typer.echo("No messages have been sent")
    typer.echo(f"Monthly cap: {settings.whatsapp_monthly_cap or 'none'}")


def _start(*, listen: bool) -> None:
    with _one_line_errors():
        settings = load_settings()
        configure_logging(settings.secrets)
        # The quick checks come first: the model may have to be downloaded.
        username, number = telegram_username(settings), whatsapp_number(settings)
        course = load_course(settings.content_dir)
        migrate(settings.database)
        typer.echo("Loading the model (the first start downloads it)")
        scorer = Scorer.load(settings.model_id)
        worker_id = settings.worker_id or ("main" if listen else f"worker-{socket.gethostname()}")
        ready = _describe_channel(settings, username) if listen else f"worker {worker_id}"
        if listen and number:
            ready = "\n       ".join([*([ready] if username else []), _describe_whatsapp(settings, number)])
        elif listen and username is None:
            ready += (
                "\nTo connect Telegram: get a token from @BotFather (/newbot), "
                "put TELEGRAM_TOKEN=<token> in .env, and start again. For WhatsApp, see docs/whatsapp.md."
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
    if username is None and settings.whatsapp_token:
        return "no Telegram token"
    if username is None:
        return f"no Telegram token, so the chat page is at http://{LOOPBACK}:{settings.port}"
    return f"https://t.me/{username}, by {'webhook' if settings.webhook_url else 'polling'}"


def _describe_whatsapp(settings: Settings, number: str | None) -> str:
    return f"https://wa.me/{number}, by webhook at {whatsapp_webhook_url(settings)}"


def _describe_course(course: Course) -> str:
    return f"{sum(len(topic.sentences) for topic in course.topics)} sentences in {len(course.topics)} topics"


@contextmanager
def _one_line_errors() -> Iterator[None]:
    try:
        yield
    except (BotError, ArabscoreError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
