"""Gives a checkout its own environment. Standard library only: nothing is installed yet."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
IS_CHECKOUT = (CHECKOUT / "manage.py").exists()  # As against installed with pip.
VENV = CHECKOUT / ".venv"


def enter_environment(arguments: list[str]) -> None:
    """Return once this process has the dependencies, running `manage.py` anew if it must."""
    if sys.prefix == sys.base_prefix:
        _run_in(_make_venv(), arguments)
    _install_file("requirements.txt")
    if arguments[:1] == ["test"]:
        _install_file("requirements-dev.txt")
    elif os.environ.get("DATABASE_URL", "").startswith("postgres") and "--demo" not in arguments:
        _install_extra("postgres")


def _make_venv() -> Path:
    python = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if python.exists() and (VENV / "ready").exists():
        return python
    if not os.access(CHECKOUT, os.W_OK):
        sys.exit(f"Can't write to {CHECKOUT}; copy this folder somewhere you can write to.")
    print("Setting up, which takes a minute the first time.", flush=True)
    made = subprocess.run(
        [sys.executable, "-m", "venv", "--clear", str(VENV)], capture_output=True, check=False
    )
    if made.returncode:
        shutil.rmtree(VENV, ignore_errors=True)
        sys.exit(_why_no_venv((made.stdout + made.stderr).decode(errors="replace")))
    (VENV / "ready").touch()
    return python


def _why_no_venv(output: str) -> str:
    if "ensurepip" in output or "No module named" in output:
        return (
            "This Python lacks its venv module; install it (on Debian or Ubuntu: "
            "sudo apt install python3-venv) and try again."
        )
    reason = " ".join(output.split())
    return f"Can't make {VENV} ({reason}); copy this folder somewhere you can write to."


def _run_in(python: Path, arguments: list[str]) -> None:
    command = [str(python), str(CHECKOUT / "manage.py"), *arguments]
    if os.name != "nt":
        os.execv(python, command)
    # Windows has no exec. Ctrl-C reaches both processes, and the child decides how to stop.
    child = subprocess.Popen(command)
    while True:
        try:
            sys.exit(child.wait())
        except KeyboardInterrupt:
            continue


def _install_file(name: str) -> None:
    file = CHECKOUT / name
    _install(file.stem, f"what {name} lists", file.read_text(encoding="utf-8"), ["-r", str(file)])


def _install_extra(name: str) -> None:
    import tomllib

    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    packages = project["optional-dependencies"][name]
    _install(name, ", ".join(packages), "\n".join(packages), packages)


def _install(key: str, title: str, wanted: str, pip_arguments: list[str]) -> None:
    stamp = VENV / f"{key}.sha256"
    digest = hashlib.sha256(wanted.encode()).hexdigest()
    ours = Path(sys.prefix).resolve() == VENV.resolve() and (VENV / "ready").exists()
    if (stamp.exists() and stamp.read_text() == digest) if ours else _all_present(wanted):
        return
    print(f"Installing {title}.", flush=True)
    pip = [sys.executable, "-m", "pip", "install", "--disable-pip-version-check", "-q"]
    done = subprocess.run([*pip, *pip_arguments], capture_output=True, check=False)
    if done.returncode:
        *_, reason = "no reason given", *done.stderr.decode(errors="replace").strip().splitlines()
        sys.exit(f"Installing failed ({reason}); check the internet connection and try again.")
    if ours:
        stamp.write_text(digest)


def _all_present(requirements: str) -> bool:
    """For an environment that someone else made and keeps, names are enough."""
    try:
        for name in re.findall(r"^[A-Za-z][\w.-]*", requirements, flags=re.MULTILINE):
            metadata.version(name)
    except metadata.PackageNotFoundError:
        return False
    return True
