"""The benchmark groups. Start them with tests/benchmarks/run, which installs the peers."""

import csv
import os
import statistics
import sys
import tempfile
from pathlib import Path

import explore_benchmarks
import export_benchmarks
import method_benchmarks
import reader_benchmarks
import table_benchmarks
import verdict_benchmarks
from measuring import (
    BUILD, HERE, IMAGES, PROGRAM, figures_of, missed, output_of, report, seconds_and_private_gigabytes, seconds_of,
    seconds_to_window, window_figures,
)

USUAL_CACHE = os.environ.get("XDG_CACHE_HOME", "")
PAPER_METHODS = "ae-individual,ae,cande-onehot,cande-embed-32,cande-embed-64,cande-embed-128,cande-embed-256"


def train(scratch):
    ours = figures_of(BUILD / "bin/oddscope-check", "--benchmark", "cpu")
    peer = figures_of(sys.executable, HERE / "pytorch_peer.py", "cpu")
    has_bfloat16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
    for shape, factor in (("mnist", 2 if has_bfloat16 else 1), ("mimii", 2.5)):
        best = min(peer[f"{shape}_{mode}"] for mode in ("eager", "compiled", "eager_mixed", "compiled_mixed"))
        products = peer[f"{shape}_products"]
        report(f"CANDE step, {shape} shape, one core", ours[f"{shape}_mixed"], "ms", ("PyTorch", best), best / factor)
        report("  in float32", ours[f"{shape}_float32"], "ms", ("its products", products), 1.2 * products if shape == "mnist" else None)
        report("  PyTorch under bfloat16 autocast", min(peer[f"{shape}_eager_mixed"], peer[f"{shape}_compiled_mixed"]), "ms")

    def queue(name, *options):
        output_of(PROGRAM, "new", scratch / name, "--data", IMAGES)
        return seconds_of(PROGRAM, "train", scratch / name, "--device", "cpu", *options)

    report("Seven methods, one seed, 2 threads", queue("seven", "--method", PAPER_METHODS, "--threads", 2), "s", at_most=60)
    one, two = (queue(f"threads{n}", "--method", "cande-onehot", "--seeds", 4, "--threads", n) for n in (1, 2))
    report("Four runs, 2 threads", two, "s", ("1 thread", one), one / 1.8)

    def mean_auc(precision):
        # A seed alone moves it by 0.01.
        queue(precision, "--method", "cande-onehot", "--seeds", 20, "--set", f"precision={precision}")
        return statistics.mean(float(row["auc"]) for row in csv.DictReader(output_of(PROGRAM, "results", scratch / precision, "--format", "csv").splitlines()))

    mixed, exact = mean_auc("mixed"), mean_auc("float32")
    report(f"AUC {mixed:.4f} against float32's {exact:.4f}, a gap of", 100 * abs(mixed - exact), "%", at_most=0.5)


def gpu(scratch):
    """It needs an NVIDIA GPU, so it runs only when named."""
    ours = figures_of(BUILD / "bin/oddscope-check", "--benchmark", "cuda")
    peer = figures_of(sys.executable, HERE / "pytorch_peer.py", "cuda")
    for shape in ("mnist", "mimii"):
        eager = min(peer[f"{shape}_eager"], peer[f"{shape}_eager_mixed"])
        report(f"CANDE step, {shape} shape, on the GPU", 1000 * ours[f"{shape}_float32"], "us", ("eager PyTorch", 1000 * eager), 200 * eager)
        report("  compiled PyTorch", 1000 * min(peer[f"{shape}_compiled"], peer[f"{shape}_compiled_mixed"]), "us")
    peer = figures_of(sys.executable, HERE / "dgp_peer.py", "cuda")
    for shape, step in figures_of(BUILD / "bin/oddscope-check", "--benchmark-dgp", "cuda").items():
        report(f"DGP step, {shape}, on the GPU", 1000 * step, "us", ("eager PyTorch", 1000 * peer[shape]), 200 * peer[shape])
    output_of(PROGRAM, "new", scratch / "gpu", "--data", IMAGES)
    seconds = seconds_of(PROGRAM, "train", scratch / "gpu", "--method", PAPER_METHODS, "--seeds", 10, "--device", "cuda")
    report("Seven methods, ten seeds, on the GPU", seconds, "s", at_most=30)


def window(_scratch):
    figures = window_figures("comparison", IMAGES)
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
    report("Start to the window", min(seconds_to_window() for _ in range(3)), "s", at_most=1)
    project = scratch / "many"
    output_of(PROGRAM, "new", project, "--data", IMAGES)
    for count in (20, 200):
        output_of(PROGRAM, "train", project, "--method", "ae", "--seeds", count, "--set", "steps=1", "--set", "layers=8", "--device", "cpu")
        report(f"results, {count} runs", seconds_of(PROGRAM, "results", project, repeats=3), "s")
        report("  scores", seconds_of(PROGRAM, "scores", project), "s")
        report("  from a drop to an explained sample", window_figures("open", project)["open"] / 1000, "s")


def audio(scratch):
    output_of(BUILD / "tests/audio_benchmark", "generate", scratch / "sounds", 1000)
    ours = figures_of(BUILD / "tests/audio_benchmark", "extract", scratch / "sounds")
    peer = figures_of(sys.executable, HERE / "librosa_peer.py", scratch / "sounds")
    for cores, label in (("one_core", "one core"), ("all_cores", "all cores")):
        report(f"10 s WAV to log-mel, {label}", ours[cores], "ms", ("librosa", peer[cores]), peer[cores] / 3)
    report("  all cores, with listing and writing the cache", ours["into_cache"], "ms")
    output_of(PROGRAM, "new", scratch / "judged", "--data", scratch / "sounds")
    for method, target in (("cande-onehot", 5), ("auto", None)):
        output_of(PROGRAM, "train", scratch / "judged", "--method", method, "--device", "cpu")
        output_of(PROGRAM, "export-model", scratch / "judged", "--method", method, "--out", scratch / "model")
        # The seconds for a thousand clips, with starting the program, are the milliseconds for one.
        report(f"score, a 10 s WAV with {method}", seconds_of(PROGRAM, "score", scratch / "model", scratch / "sounds"), "ms", at_most=target)

    figures = window_figures("journey", scratch / "sounds")
    report("Drop 1,000 clips, to the Data page", figures["open"], "ms")
    report("  longest stall", figures["stall_loading"], "ms", at_most=50)
    report("  slowest frame scrolling them", figures["scroll_frame"], "ms", at_most=16.7)
    report("From Train to a clip to listen to", figures["to_explanation"] / 1000, "s")
    report("  longest stall", figures["stall_training"], "ms", at_most=50)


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
    usual = (
        train, window, commands, reader_benchmarks.readers, method_benchmarks.methods, audio, table_benchmarks.tables,
        explore_benchmarks.explore, export_benchmarks.export,
    )
    groups = {group.__name__.replace("_", "-"): group for group in (*usual, table_benchmarks.dgp_paper, table_benchmarks.auto_tables, verdict_benchmarks.new_context, full_mimii, gpu)}
    if not set(names) <= set(groups):
        print(f"The groups are {', '.join(groups)}.", file=sys.stderr)
        return 2
    print(f"Image groups use {IMAGES}")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CACHE_HOME"] = scratch  # Features go there.
        for name in names or list(groups)[: len(usual)]:
            groups[name](Path(scratch))
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
