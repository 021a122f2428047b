"""The benchmark group on the Explore page."""

import io
import time

import numpy
import pandas
from sklearn.manifold import TSNE, trustworthiness
from sklearn.neighbors import NearestNeighbors

from measuring import IMAGES, PROGRAM, output_of, report, window_figures


def places_of(project, *options):
    text = output_of(PROGRAM, "map", project, "--method", "cande-embed-64", "--most", 10_000, *options)
    return pandas.read_csv(io.StringIO(text)).filter(regex=r"^x\d").to_numpy(numpy.float32)


def neighbours_lost(points, layout):
    """In percent, of each point's ten nearest."""
    before, after = (NearestNeighbors(n_neighbors=10).fit(each).kneighbors()[1] for each in (points, layout))
    return 100 - 100 * numpy.mean([len(set(one) & set(other)) / 10 for one, other in zip(before, after)])


def tsne(project, space):
    """Our time is that of the whole command, with loading and embedding. The peer's is that of its fit, on all cores."""
    points = places_of(project, "--space", space)
    start = time.perf_counter()
    ours = places_of(project, "--space", space, "--layout", "tsne")
    middle = time.perf_counter()
    theirs = TSNE(random_state=0, n_jobs=-1).fit_transform(points)
    peer = time.perf_counter() - middle
    report(f"t-SNE of 10,000 {space}s, {points.shape[1]} wide", middle - start, "s", ("scikit-learn", peer), peer / 2)
    lost = neighbours_lost(points, theirs)
    report("  nearest neighbours lost", neighbours_lost(points, ours), "%", ("scikit-learn", lost), lost)
    ours_short, short = (1000 - 1000 * trustworthiness(points, each, n_neighbors=10) for each in (ours, theirs))
    report("  trustworthiness, short of 1 by", ours_short, "‰", ("scikit-learn", short))
    if not numpy.array_equal(ours, places_of(project, "--space", space, "--layout", "tsne")):
        raise SystemExit("The same seed gave another picture.")


def explore(scratch):
    project = scratch / "explore"
    output_of(PROGRAM, "new", project, "--data", IMAGES, "--contexts", "0,1,2:3 3,4,5:6 6,7,8,9:0")
    output_of(PROGRAM, "train", project, "--method", "cande-embed-64", "--device", "cpu")
    for space in ("embedding", "bottleneck"):
        tsne(project, space)

    figures = window_figures(project, program="explore_benchmark")
    report(f"With two runs training, map {figures['dots']:,.0f} samples", figures["map"], "ms")
    for key, name, target in (
        ("map_pan", "A frame of panning them", 16),
        ("map_zoom", "A frame of zooming", 16),
        ("map_lasso", "A frame of a lasso", 16),
        ("distributions", "A frame of a threshold drag, with the gallery", 16),
        ("roc", "The same along the ROC curve", 16),
        ("why", "From a key to the next sample explained", 100),
        ("what_if", "The same with What if", 100),
        ("nearest", "The same with Nearest", 100),
        ("million_pan", "A frame of panning a million dots", 50),
        ("million_zoom", "A frame of zooming them", 50),
        ("million_lasso", "A frame of a lasso", 50),
    ):
        report(name, figures[f"{key}_median"], "ms")
        report("  the slowest", figures[f"{key}_slowest"], "ms", at_most=target)
    report("From the end of a lasso to its gallery", figures["lasso_listed"], "ms", at_most=100)
