"""The built wheel, in an environment with nothing but the dependencies that it declares."""

import subprocess
import sys
import sysconfig
import venv
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

from packaging.requirements import Requirement

from tests.bot import harness
from tests.bot.recordings import shop

ROOT = Path(__file__).parents[3]


def needs(package, extras, found):
    for wanted in map(Requirement, package.requires or []):
        if not wanted.marker or any(wanted.marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            key = (wanted.name, *wanted.extras)
            if key not in found:
                found[key] = distribution(wanted.name)
                needs(found[key], wanted.extras, found)
    return found


def install(folder):
    """The dependencies are linked from this environment, which saves downloading them."""
    run = {"check": True, "capture_output": True}
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder], cwd=ROOT, **run)
    (wheel,) = folder.glob("*.whl")
    venv.create(folder, symlinks=True)
    pip = [sys.executable, "-m", "pip", "--python", folder / "bin" / "python"]
    subprocess.run([*pip, "install", "--no-deps", "--no-index", "--no-compile", wheel], cwd=folder, **run)
    site = Path(sysconfig.get_path("purelib", vars={"base": folder}))
    assert {path.name for path in site.iterdir() if path.suffix != ".dist-info"} == {"arabscore", "bot"}
    for package in needs(PathDistribution(next(site.glob("*.dist-info"))), (), {}).values():
        for name in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(package.locate_file(name))
    return folder / "bin" / "arabscore-bot", site


def test_the_wheel_migrates_starts_and_scores_outside_the_checkout(installation, monkeypatch, scorer):
    command, site = install(installation.folder / "environment")
    tracked = subprocess.check_output(
        ["git", "ls-files", "arabscore", "bot", "content", "migrations"], cwd=ROOT, text=True
    )
    packed = [
        name if name.startswith(("arabscore/", "bot/")) else f"bot/{name}" for name in tracked.splitlines()
    ]
    assert [name for name in packed if not (site / name).is_file()] == []

    monkeypatch.setattr(harness, "COMMAND", command)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    student = installation.student()
    with installation.process("run") as bot:
        bot.ready()
        assert bot.log == "", "an error at start-up would not be the only line"
        assert student.begins().voice
        assert student.records(shop()).photo
    assert [attempt["model"] for attempt in student.attempts] == [scorer.model]
