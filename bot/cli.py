"""The `arabscore-bot` command. Each subcommand imports its own parts, since the platforms' take seconds."""

import asyncio
import gc
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from arabscore.errors import ArabscoreError
from bot.bench.plan import Part, Plan
from bot.collector import collector_paused
from bot.course.cli import app as course_app
from bot.errors import BotError
from bot.imports.cli import app as texts_app
from bot.logs import configure_logging
from bot.settings import Settings, load_settings

# Typer's own tracebacks can print local variables, the token among them.
app = typer.Typer(
    help="The chat tutor. Settings come from the environment or .env.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.add_typer(course_app, name="course")
app.add_typer(texts_app, name="texts")
whatsapp_app = typer.Typer(help="WhatsApp's subscription, templates and message count.", no_args_is_help=True)
app.add_typer(whatsapp_app, name="whatsapp")
voices_app = typer.Typer(help="Packs of human recordings, which every student hears.", no_args_is_help=True)
app.add_typer(voices_app, name="voices")


@app.command()
def run() -> None:
    """Migrate the database, then receive and answer messages. With no token, serve the local chat page."""
    _serve(listen=True)


@app.command()
def worker() -> None:
    """Answer queued messages beside a running bot, without receiving any."""
    _serve(listen=False)


@app.command()
def doctor() -> None:
    """Check the settings, the tokens, the database, the course, the model and the voice."""
    from bot.startup import Caution, checks

    healthy = True
    with _settings() as settings:
        for name, check in checks(settings).items():
            try:
                found = check()
                level, text = ("warn", found.text) if isinstance(found, Caution) else ("ok", found)
            except (BotError, ArabscoreError) as error:
                level, text, healthy = "FAIL", str(error), False
            typer.echo(f"{level:5} {name:9} {text}")
    raise typer.Exit(0 if healthy else 1)


@course_app.command()
def voices(
    failures: Annotated[bool, typer.Option("--failures", help="Also list what fails, and on what.")] = False,
) -> None:
    """Have the voices say the whole course, and print the share that passes the check."""
    from bot.voice_report import report

    with _settings() as settings:
        for line in report(settings, failures=failures):
            typer.echo(line)


@voices_app.command("export")
def export_voice(
    path: Annotated[Path, typer.Argument(help="A new folder, or a new file that ends in .zip.")],
    speaker: Annotated[
        str | None, typer.Option(help="Their number or credit, if several have agreed.")
    ] = None,
) -> None:
    """Write a speaker's recordings of the course as a pack, with their consent, credit and licence."""
    from bot.voice_packs.commands import export_pack

    with _settings() as settings:
        typer.echo("\n".join(export_pack(settings, path, speaker)))


@voices_app.command("import")
def import_voice(
    path: Annotated[
        Path, typer.Argument(help="A pack, or a folder or ZIP of audio files with a spreadsheet.")
    ],
    credit: Annotated[str, typer.Option(help="The speaker's name, where no pack.json gives it.")] = "",
    licence: Annotated[str, typer.Option("--licence", "--license", help="Likewise, such as CC BY 4.0.")] = "",
    consent: Annotated[str, typer.Option(help="Likewise: how and when the speaker agreed.")] = "",
    check: Annotated[bool, typer.Option(help="Have the scorer hear each clip whose row has no IPA.")] = True,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only report.")] = False,
) -> None:
    """Install a pack for every student, ahead of the synthetic voices. The bot can keep running."""
    from bot.voice_packs.about import About
    from bot.voice_packs.commands import import_pack

    with _settings() as settings:
        given = About(credit=credit, licence=licence, consent=consent)
        typer.echo("\n".join(import_pack(settings, path, given, checks=check, dry_run=dry_run)))


@voices_app.command("list")
def list_voices() -> None:
    """Show the installed packs, and the speakers who have agreed to be exported."""
    from bot.voice_packs.commands import list_packs

    with _settings() as settings:
        typer.echo("\n".join(list_packs(settings)))


@voices_app.command("remove")
def remove_voice(pack: Annotated[str, typer.Argument(help="Its number or credit.")]) -> None:
    """Delete an installed pack."""
    from bot.voice_packs.commands import remove_pack

    with _settings() as settings:
        typer.echo("\n".join(remove_pack(settings, pack)))


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file.")]) -> None:
    """Save the whole database, recordings included, to one file. The bot can keep running."""
    from bot.operations.backups import back_up

    with _settings() as settings:
        saved = back_up(settings.database, file)
    typer.echo(f"Saved to {file} (people: {saved.people}, attempts: {saved.attempts})")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup, or a stopped bot's SQLite file.")]) -> None:
    """Load a backup into an empty database, SQLite or PostgreSQL. Stop the bot first."""
    from bot.operations import backups
    from bot.store.database import describe

    with _settings() as settings:
        loaded = backups.restore(file, settings.database)
    place = describe(settings.database)
    typer.echo(f"Restored to {place} (people: {loaded.people}, attempts: {loaded.attempts})")


@app.command()
def bench(
    only: Annotated[list[Part] | None, typer.Option(help="Run this part alone. Can be repeated.")] = None,
    notes: Annotated[int, typer.Option(min=8, help="For throughput and memory.")] = Plan.notes,
    at_once: Annotated[int, typer.Option(min=2, max=500, help="Students in the burst.")] = Plan.at_once,
    students: Annotated[int, typer.Option(min=300, help="In the large database.")] = Plan.students,
    attempts: Annotated[int, typer.Option(min=1, help="Of each of those students.")] = Plan.attempts,
    rounds: Annotated[int, typer.Option(min=1, max=200, help="Timings behind a median.")] = Plan.rounds,
    database_url: Annotated[
        str | None, typer.Option(help="An empty PostgreSQL database, for all parts but scale.")
    ] = None,
    reminders: Annotated[int, typer.Option(min=2, help="That fall due at once.")] = Plan.reminders,
    processes: Annotated[int, typer.Option(min=1, max=64, help="The bot and its workers.")] = Plan.processes,
    beside: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="The Python of another version, to measure too."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Measure the bot under load, in a temporary folder and against a stand-in for Telegram on loopback."""
    from bot.bench.report import lines
    from bot.bench.run import measure

    plan = Plan(
        frozenset(only or Part), notes, at_once, students, attempts, rounds, reminders, processes, beside
    )
    with _settings() as settings:
        figures = measure(plan, settings, database_url, lambda step: typer.echo(step, err=True))
    typer.echo(json.dumps(asdict(figures), indent=2) if as_json else "\n".join(lines(figures)))


@whatsapp_app.command()
def templates(
    register: Annotated[bool, typer.Option("--register", help="Submit those that Meta lacks.")] = False,
) -> None:
    """Print the definitions of the templates as JSON, or register them and show where each stands."""
    from bot.channels.whatsapp import definitions

    if not register:
        typer.echo(json.dumps(definitions(), ensure_ascii=False, indent=2))
        return
    from bot.startup import template_states

    with _settings() as settings:
        states = template_states(settings, register=True)
    for name, state in states.items():
        typer.echo(f"{name:26} {state}")
    raise typer.Exit(0 if all(state.startswith(("APPROVED", "PENDING")) for state in states.values()) else 1)


@whatsapp_app.command()
def subscribe() -> None:
    """Subscribe the token's app to the account, without which no message arrives."""
    from bot.startup import Caution, subscription_state

    with _settings() as settings:
        found = subscription_state(settings, subscribe=True)
    typer.echo(found.text if isinstance(found, Caution) else found.capitalize())


@whatsapp_app.command()
def usage() -> None:
    """Show how many messages were sent in each month, and the cap."""
    from bot.store import whatsapp
    from bot.store.database import Database, migrate

    async def read(database: Database) -> list[str]:
        try:
            async with database.read() as session:
                months = await whatsapp.usage(session)
            return [f"{m.month}  messages: {m.messages}, of them templates: {m.templates}" for m in months]
        finally:
            await database.close()

    with _settings() as settings:
        migrate(settings.database)
        months = asyncio.run(read(Database(settings.database)))
    typer.echo("\n".join(months) or "No messages have been sent")
    typer.echo(f"Monthly cap: {settings.whatsapp_monthly_cap or 'none'}")


def _serve(*, listen: bool) -> None:
    with collector_paused():
        from bot.serving import serve

        gc.freeze()
    with _settings() as settings:
        serve(settings, typer.echo, listen=listen)


@contextmanager
def _settings() -> Iterator[Settings]:
    """Also sets up the log, and turns an error of ours in the block into one line."""
    try:
        settings = load_settings()
        configure_logging(settings.secrets)
        yield settings
    except (BotError, ArabscoreError) as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
