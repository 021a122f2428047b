"""The benchmark group on each method's fit and scoring, at a small size and at ten times that."""

import sys

import inputs
from measuring import BUILD, HERE, PROGRAM, figures_of, output_of, report, results_of
from table_benchmarks import PAPER_METHODS

IMAGE_METHODS = "auto,ae-individual,ae,cande-onehot,cande-embed-32,cande-embed-64,cande-embed-128,cande-embed-256,cande-contrast,discriminator,nearest"
# How to make the data, its small size, a row's width, the rows in a sample, and the methods.
KINDS = (
    (inputs.idx, 7000, 784, 1, IMAGE_METHODS),
    (inputs.npz, 10_000, inputs.COLUMNS, 1, PAPER_METHODS + ",dgp-film"),
    (inputs.wav, 400, 320, 309, "auto,cande-interpolate"),
)
# Their work grows with the square of the data, up to the samples that they keep.
QUADRATIC = ("auto", "nearest", "rkde")


def times_of(project, data, methods):
    output_of(PROGRAM, "new", project, "--data", data)
    output_of(PROGRAM, "train", project, "--method", methods, "--device", "cpu", "--threads", 1)
    scoring = figures_of(BUILD / "tests/method_benchmark", project)
    return {method: (fit, scoring[method]) for method, fit in results_of(project).groupby("method", sort=False).train_seconds.first().items()}


def methods(scratch):
    """The peers do the work of the large size."""
    for make, size, width, rows_per_sample, names in KINDS:
        place = scratch / f"methods {make.__name__}"
        place.mkdir()
        small, large = (times_of(place / f"project{count}", make(place / f"data{count}", count), names) for count in (size, 10 * size))
        peers = figures_of(sys.executable, "-B", HERE / "method_peer.py", place / f"project{10 * size}", width, rows_per_sample)
        for method, (fit, score) in large.items():
            report(f"{method}, a fit on {10 * size:,} samples as {make.__name__}", fit, "s", ("peer", peers[f"{method}_fit"]), peers[f"{method}_fit"] / 2)
            report("  scoring", 1000 * score, "ms", ("peer", 1000 * peers[f"{method}_score"]), 500 * peers[f"{method}_score"])
            report("  both, in times those on a tenth", (fit + score) / sum(small[method]), "x", at_most=None if method in QUADRATIC else 12)
