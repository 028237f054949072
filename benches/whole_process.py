"""`gridstress solve toll` as a whole process, beside a C++ scanf and priority_queue solution.

Usage: python3 benches/whole_process.py [--gridstress PATH]

The two take turns on uniform maps with six stops, and their answers must agree. It also
measures how our time and peak memory grow with ten times the cells (needs GNU time).
"""

import argparse
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SEEDS = range(5)
ROUNDS = 5


def timed(command: list[str], map_file: Path) -> tuple[float, bytes]:
    with map_file.open("rb") as stdin:
        start = time.perf_counter()
        output = subprocess.run(command, stdin=stdin, capture_output=True, check=True).stdout
        return time.perf_counter() - start, output


def peak_mib(command: list[str], map_file: Path) -> float:
    """A child inherits its parent's peak, so a small parent has to measure it."""
    with map_file.open("rb") as stdin:
        report = subprocess.run(["time", "-f", "%M", *command], stdin=stdin, capture_output=True, check=True).stderr
    return int(report.split()[-1]) / 1024


def write_map(gridstress: str, side: int, seed: int, path: Path) -> None:
    command = [gridstress, "gen", "toll", "--size", str(side), "--seed", str(seed)]
    path.write_bytes(subprocess.run(command, capture_output=True, check=True).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gridstress", default=str(ROOT / "target/release/gridstress"))
    gridstress = parser.parse_args().gridstress
    ours = [gridstress, "solve", "toll", "-j", "2"]
    with tempfile.TemporaryDirectory() as name:
        baseline, map_file = str(Path(name, "baseline")), Path(name, "map.in")
        subprocess.run(["g++", "-O2", "-w", ROOT / "src/problems/toll/package/accepted.cpp", "-o", baseline], check=True)
        for side in (316, 1000, 3162):
            our_times: list[float] = []
            ratios: list[float] = []
            peaks: list[float] = []
            for seed in SEEDS:
                write_map(gridstress, side, seed, map_file)
                peaks.append(peak_mib(ours, map_file))
                # The C++ solution is written for the judge's limit.
                rival = [baseline] if side <= 1000 else [*ours, "--solver", "six-sources"]
                for _ in range(ROUNDS if side <= 1000 else 1):
                    (our_time, answer), (rival_time, expected) = timed(ours, map_file), timed(rival, map_file)
                    if answer != expected:
                        raise SystemExit(f"side {side}, seed {seed}: {answer!r} is not {expected!r}")
                    our_times.append(our_time)
                    ratios.append(rival_time / our_time)
            against = f", {statistics.median(ratios):.1f}x the C++ solution" if side <= 1000 else ""
            print(f"side {side:4}: median {1000 * statistics.median(our_times):6.1f} ms, peak {max(peaks):5.1f} MiB{against}")


if __name__ == "__main__":
    main()
