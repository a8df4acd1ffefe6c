"""Debian's sources of the libraries and how to build them, for coverage and plant-faults."""

from __future__ import annotations

import fcntl
import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "xmlassay-builds"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"

EXPAT_UNITS = ["xmlparse", "xmlrole", "xmltok"]


class Failure(Exception):
    """The job cannot be done."""


@dataclass(frozen=True)
class Source:
    folder: Path
    version: str


def run(*command: str | Path, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    """What a command prints. Its complaints are shown only if it fails."""
    done = subprocess.run(
        command, cwd=cwd, env=env, capture_output=True, text=True, errors="replace"
    )
    if done.returncode != 0:
        raise Failure(f"{' '.join(map(str, command))} failed:\n{done.stderr[-4000:]}")
    return done.stdout


def progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:12]


def cached(name: str, make: Callable[[Path], object]) -> Path:
    """A folder of the cache, which `make` fills the first time."""
    folder = CACHE / name
    folder.parent.mkdir(parents=True, exist_ok=True)
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # Builds record their own paths, so they are made in place and marked when whole.
        if not (folder / "complete").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            (folder / "complete").touch()
    return folder


def source_lines() -> str:
    """A sources list for the Debian mirrors that this machine takes its packages from."""
    targets = run("apt-get", "indextargets", "--format", "$(REPO_URI) $(RELEASE)", "Origin: Debian")
    if not targets:
        raise Failure("apt knows no mirror of Debian. Run `apt-get update` on a Debian system.")
    mirrors = sorted(set(targets.splitlines()))
    return "".join(f"deb-src [signed-by={KEYRING}] {mirror} main\n" for mirror in mirrors)


def source(package: str) -> Source:
    """The source of a package, with Debian's patches applied."""

    def fetch(folder: Path) -> None:
        progress(f"Fetching Debian's source of {package}")
        with tempfile.TemporaryDirectory() as name:
            state = Path(name)
            (state / "lists/partial").mkdir(parents=True)
            (state / "sources.list").write_text(source_lines())
            # The machine's hooks would act on its own lists and caches.
            (state / "apt.conf").write_text(f"""
                Dir::Etc::SourceList "{state}/sources.list";
                Dir::Etc::SourceParts "/dev/null";
                Dir::State::Lists "{state}/lists";
                Dir::Cache "{state}";
                #clear APT::Update;
            """)
            apt = ["apt-get", "--config-file", str(state / "apt.conf")]
            run(*apt, "update", "--error-on=any")
            run(*apt, "source", "--download-only", package, cwd=state)
            run("dpkg-source", "--no-copy", "--extract", *state.glob("*.dsc"), folder / "source")

    folder = cached(package, fetch) / "source"
    return Source(folder, run("dpkg-parsechangelog", "--show-field=Version", cwd=folder).strip())


def expat_compiler(expat: Source) -> list[str]:
    """The command that compiles a file of expat, with the flags of Debian's that bear on results.

    There is nothing to configure: Debian's own expat_config.h comes with libexpat1-dev.
    """
    return [
        "gcc",
        "-fPIC",
        "-fexceptions",
        "-fno-strict-aliasing",
        "-fvisibility=hidden",
        "-DXML_ENABLE_VISIBILITY=1",
        "-DHAVE_EXPAT_CONFIG_H",
        "-DXML_GE=1",
        f"-I{expat.folder}/expat/lib",
    ]


def link_expat(expat: Source, folder: Path, *inputs: str | Path) -> None:
    """Makes `folder` a build that `expat@FOLDER` names."""
    flags = ["-shared", "-Wl,-soname,libexpat.so.1", "-Wl,-Bsymbolic-functions"]
    run("gcc", *flags, *inputs, "-lm", "-o", folder / "libexpat.so.1")
    for header in ["expat.h", "expat_external.h"]:
        shutil.copy(expat.folder / "expat/lib" / header, folder)


def xmlassay() -> str:
    """The binary that XMLASSAY names, or else a release build of this tree."""
    if named := os.environ.get("XMLASSAY"):
        return named
    for command in ["scripts/setup", "ci"], ["cargo", "build", "--release", "--locked"]:
        if subprocess.run(command, cwd=PROJECT, stdout=sys.stderr).returncode != 0:
            raise Failure(f"{' '.join(command)} failed")
    return str(PROJECT / os.environ.get("CARGO_TARGET_DIR", "target") / "release/xmlassay")


def split_arguments() -> tuple[list[str], list[str]]:
    """The script's own arguments, and those after --, which are the diff's."""
    words = sys.argv[1:]
    end = words.index("--") if "--" in words else len(words)
    return words[:end], words[end + 1 :]


def run_script(main: Callable[[], None]) -> None:
    try:
        main()
    except (Failure, OSError) as failure:
        progress(f"{Path(sys.argv[0]).name}: {failure}")
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
