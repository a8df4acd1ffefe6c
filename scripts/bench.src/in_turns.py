#!/usr/bin/env python3
"""Times two commands in turns, and prints how many times as long the second takes as the first.

A shared machine changes its speed from one second to the next. So each round times both commands,
and the ratio is the median of the rounds' own ratios.
"""

import argparse
import json
import subprocess
import tempfile
from statistics import median


def wall_time(command: str, runs: int, may_fail: bool) -> float:
    options = ["--shell=none", "--style=none", f"--runs={runs}"]
    if may_fail:
        options.append("--ignore-failure")
    with tempfile.NamedTemporaryFile() as times:
        hyperfine = ["hyperfine", *options, f"--export-json={times.name}", command]
        subprocess.run(hyperfine, check=True, stderr=subprocess.DEVNULL)
        with open(times.name) as written:
            return float(json.load(written)["results"][0]["median"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("title")
    parser.add_argument("target", help="the most that the ratio may be")
    parser.add_argument("rounds", type=int)
    parser.add_argument("yardstick")
    parser.add_argument("work")
    parser.add_argument("--yardstick-runs", type=int, default=1, help="in each round")
    parser.add_argument("--may-fail", action="store_true", help="ignore the exit codes")
    it = parser.parse_args()

    # The first round only warms the caches.
    _, *rounds = (
        (
            wall_time(it.yardstick, it.yardstick_runs, it.may_fail),
            wall_time(it.work, 1, it.may_fail),
        )
        for _ in range(it.rounds + 1)
    )
    yardstick, work = (median(times) * 1000 for times in zip(*rounds, strict=True))
    ratio = median(work / yardstick for yardstick, work in rounds)
    print(
        f"{it.title}: {work:.0f} ms beside {yardstick:.0f} ms,",
        f"{ratio:.2f} times (target: at most {it.target})",
    )


if __name__ == "__main__":
    main()
