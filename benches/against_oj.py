"""Cases a second on small mazes: `gridstress stress` beside `oj generate-input --hack`.

Usage: python3 benches/against_oj.py [--gridstress PATH] [--oj PATH]

Both get two jobs and the same statically linked C++ solution. oj also gets a static C++
generator and reference, the quickest that it can be given. The two take turns.
"""

import argparse
import json
import os
import signal
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOLUTION = ROOT / "src/problems/maze/package/accepted.cpp"

# It adds a byte to `count` for each case, since oj reports no total.
GENERATOR = r"""
#include <cstdio>
#include <cstdlib>
#include <unistd.h>
int main() {
    srand(getpid());
    int width = 1 + rand() % 10, height = 1 + rand() % 10, last = width * height - 1;
    printf("%d %d\n", width, height);
    for (int cell = 0; cell <= last; cell++) {
        putchar(cell > 0 && cell < last && rand() % 2 ? '1' : '0');
        if (cell % width == width - 1) putchar('\n');
    }
    fputc('.', fopen("count", "a"));
}
"""


def compile_static(source: Path, binary: Path) -> None:
    subprocess.run(["g++", "-O2", "-std=gnu++17", "-static", "-w", source, "-o", binary], check=True)


def oj_rate(oj: str, folder: Path, seconds: float) -> float:
    """oj runs until it finds a failure, so it is timed for a while once it has started."""
    count = folder / "count"
    count.write_bytes(b"")
    command = [oj, "generate-input", "--hack", "./solution", "--hack-expected", "./solution", "-j", "2", "./generator"]
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, start_new_session=True
    ) as process:
        while count.stat().st_size < 20 and process.poll() is None:
            time.sleep(0.05)
        before, start = count.stat().st_size, time.monotonic()
        time.sleep(seconds)
        rate = (count.stat().st_size - before) / (time.monotonic() - start)
        if process.poll() is not None:
            raise SystemExit(f"oj stopped by itself, with code {process.returncode}")
        os.killpg(process.pid, signal.SIGKILL)
    return rate


def gridstress_rate(gridstress: str, folder: Path, seconds: float) -> float:
    """The whole command is timed, start-up included."""
    command = [gridstress, "stress", "maze", str(SOLUTION), "--size", "small", "-j", "2", "--time", str(seconds), "--json"]
    start = time.monotonic()
    result = json.loads(subprocess.run(command, cwd=folder, capture_output=True, check=True).stdout)
    return result["cases"] / (time.monotonic() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gridstress", default=str(ROOT / "target/release/gridstress"))
    parser.add_argument("--oj", default="oj")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=4)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "generator.cpp").write_text(GENERATOR)
        compile_static(folder / "generator.cpp", folder / "generator")
        compile_static(SOLUTION, folder / "solution")
        gridstress_rate(options.gridstress, folder, 0.1)  # Fills the build cache.
        rounds = [
            (gridstress_rate(options.gridstress, folder, options.seconds), oj_rate(options.oj, folder, options.seconds))
            for _ in range(options.rounds)
        ]
    for ours, theirs in rounds:
        print(f"gridstress {ours:6.0f} a second   oj {theirs:4.0f} a second   {ours / theirs:.1f}x")
    print(f"median ratio: {statistics.median(ours / theirs for ours, theirs in rounds):.1f}x")


if __name__ == "__main__":
    main()
