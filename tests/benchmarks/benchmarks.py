"""The benchmark groups. Start them with tests/benchmarks/run, which installs the peers."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
BUILD = HERE.parent.parent / "build"
PROGRAM = BUILD / "bin/oddscope"
REAL_DATA = os.environ.get("ODDSCOPE_TEST_DATA")
IMAGES = Path(REAL_DATA, "mnist").resolve() if REAL_DATA else Path("/usr/share/datasets/fashion-mnist")
USUAL_CACHE = os.environ.get("XDG_CACHE_HOME", "")
PAPER_METHODS = "ae-individual,ae,cande-onehot,cande-embed-32,cande-embed-64,cande-embed-128,cande-embed-256"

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


def train(scratch):
    ours = figures_of(BUILD / "bin/oddscope-check", "--benchmark", "cpu")
    peer = figures_of(sys.executable, HERE / "pytorch_peer.py", "cpu")
    targets = {"mnist": 1.2 * peer["mnist_products"]}
    for shape, value in ours.items():
        best = min(peer[f"{shape}_eager"], peer[f"{shape}_compiled"])
        report(f"CANDE step, {shape} shape, one core", value, "ms", ("PyTorch", best), targets.get(shape, best / 2.5))
        report("  its matrix products alone", peer[f"{shape}_products"], "ms")

    def queue(name, *options):
        output_of(PROGRAM, "new", scratch / name, "--data", IMAGES)
        return seconds_of(PROGRAM, "train", scratch / name, "--device", "cpu", *options)

    report("Seven methods, one seed, 2 threads", queue("seven", "--method", PAPER_METHODS, "--threads", 2), "s", at_most=60)
    one, two = (queue(f"threads{n}", "--method", "cande-onehot", "--seeds", 4, "--threads", n) for n in (1, 2))
    report("Four runs, 2 threads", two, "s", ("1 thread", one), one / 1.8)


def window(_scratch):
    figures = figures_of("xvfb-run", "-a", "-s", "-screen 0 1280x720x24", BUILD / "tests/window_benchmark", IMAGES)
    report("Drop 70,000 images, to the Data page", figures["open"], "ms")
    report("Longest stall while loading", figures["stall_loading"], "ms", at_most=50)
    report("Longest stall on a first visit to a page", figures["stall_first_visit"], "ms", at_most=50)
    report("Longest stall while training and changing pages", figures["stall_training"], "ms", at_most=50)
    report("Slowest frame scrolling 70,000 images", figures["scroll_frame"], "ms", at_most=16.7)
    report("Slowest cancel", figures["cancel"], "ms", at_most=200)
    report("Close the window mid-run", figures["quit"], "ms", at_most=200)
    report("Seven methods, one seed, from the window", figures["seven_methods"] / 1000, "s", at_most=60)


def commands(scratch):
    report("Start and exit", seconds_of(PROGRAM, "--version", repeats=5), "s", at_most=1)
    run_script = ("env", f"XDG_CACHE_HOME={USUAL_CACHE}", BUILD.parent / "run.sh", "--version")
    report("./run.sh --version", seconds_of(*run_script, repeats=5), "s")
    numpy_reader = (
        "import gzip, pathlib, sys, numpy\n"
        "for file in pathlib.Path(sys.argv[1]).glob('*-ubyte.gz'):\n"
        "    numpy.frombuffer(gzip.open(file).read(), numpy.uint8) / numpy.float32(255)"
    )
    peer = seconds_of(sys.executable, "-c", numpy_reader, IMAGES, repeats=5)
    report("inspect, 70,000 images", seconds_of(PROGRAM, "inspect", IMAGES, repeats=5), "s", ("NumPy", peer))
    output_of(PROGRAM, "new", scratch / "many", "--data", IMAGES)
    output_of(PROGRAM, "train", scratch / "many", "--method", "ae", "--seeds", 200, "--set", "steps=1")
    report("results, 200 runs", seconds_of(PROGRAM, "results", scratch / "many", repeats=3), "s")
    report("scores, 200 runs", seconds_of(PROGRAM, "scores", scratch / "many"), "s")


def audio(scratch):
    output_of(BUILD / "tests/audio_benchmark", "generate", scratch / "sounds", 1000)
    ours = figures_of(BUILD / "tests/audio_benchmark", "extract", scratch / "sounds")
    peer = figures_of(sys.executable, HERE / "librosa_peer.py", scratch / "sounds")
    for cores, label in (("one_core", "one core"), ("all_cores", "all cores")):
        report(f"10 s WAV to log-mel, {label}", ours[cores], "ms", ("librosa", peer[cores]), peer[cores] / 3)
    report("  all cores, with listing and writing the cache", ours["into_cache"], "ms")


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


def full_mimii(scratch):
    """As many clips as MIMII has. It needs 22 GB of scratch space, so it runs only when named."""
    sounds, project = scratch / "full", scratch / "project"
    output_of(BUILD / "tests/audio_benchmark", "generate", sounds, 54_057)
    report("List 54,057 clips", figures_of(BUILD / "tests/audio_benchmark", "list", sounds)["list"], "s")
    for name, target, command in (
        ("Extract them", None, ("new", project, "--data", sounds)),
        ("Reopen from the cache", 2, ("results", project)),
        ("Train an epoch and score", None, ("train", project, "--method", "cande-onehot", "--set", "epochs=1", "--device", "cpu")),
    ):
        seconds, gigabytes = seconds_and_private_gigabytes(PROGRAM, *command)
        report(name, seconds, "s", at_most=target)
        report("  peak private memory", gigabytes, "GB", at_most=2)


def main(names):
    groups = {group.__name__.replace("_", "-"): group for group in (train, window, commands, audio, full_mimii)}
    if not set(names) <= set(groups):
        print(f"The groups are {', '.join(groups)}.", file=sys.stderr)
        return 2
    print(f"Image groups use {IMAGES}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch  # Features go there.
        for name in names or list(groups)[:-1]:
            groups[name](Path(scratch))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
