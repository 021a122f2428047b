"""What the benchmark groups share: running a program, timing it, and reporting."""

import io
import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy
import pandas

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
PROGRAM = BUILD / "bin/oddscope"
REAL_DATA = os.environ.get("ODDSCOPE_TEST_DATA")
IMAGES = Path(REAL_DATA, "mnist").resolve() if REAL_DATA else Path("/usr/share/datasets/fashion-mnist")

missed = []


def output_of(*command):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")
    return done.stdout


def figures_of(*command):
    """From a program that prints `name number` lines."""
    return {name: float(number) for name, number in map(str.split, output_of(*command).splitlines())}


def seconds_of(*command, repeats=1):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        output_of(*command)
        times.append(time.perf_counter() - start)
    return min(times)


def report(name, value, unit, peer=None, at_most=None):
    """`peer` is a name and its time."""
    line = f"{name:<48}{value:8.2f} {unit:<3}"
    if peer:
        line += f"  {peer[0]} {peer[1]:.2f} {unit} ({peer[1] / value:.2f} times ours)"
    if at_most:
        line += f"  target {at_most:.2f}: {'met' if value <= at_most else 'MISSED'}"
        if value > at_most:
            missed.append(name)
    print(line, flush=True)


def seconds_and_private_gigabytes(*command):
    start = time.perf_counter()
    peak = 0
    with subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            for line in Path(f"/proc/{process.pid}/status").read_text().splitlines():
                peak = max(peak, int(line.split()[1]) if line.startswith("RssAnon") else 0)
            time.sleep(0.02)
    if process.returncode:
        sys.exit(f"{command[0]} failed.")
    return time.perf_counter() - start, peak * 1024 / 1e9


def window_figures(*arguments, program="window_benchmark"):
    return figures_of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24", BUILD / "tests" / program, *arguments)


def results_of(project):
    return pandas.read_csv(io.StringIO(output_of(PROGRAM, "results", project, "--format", "csv")))


def held_out_rows(run):
    """A run's test rows and its validation rows."""
    data = (run / "scores.safetensors").read_bytes()
    start = 8 + int.from_bytes(data[:8], "little")
    header = json.loads(data[8:start])
    return [numpy.frombuffer(data[start:][slice(*header[f"{part}.sample"]["data_offsets"])], "<i4") for part in ("test", "validation")]


def seconds_to_window(*arguments):
    """From starting the program until its window is on the screen."""
    script = 'date +%s.%N; "$@" & until xdotool search --onlyvisible --name Oddscope >/dev/null; do :; done; date +%s.%N; kill $!'
    start, end = map(float, output_of("xvfb-run", "-a", "sh", "-c", script, "sh", PROGRAM, *arguments).split())
    return end - start
