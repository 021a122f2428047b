"""The benchmark group on figures and reports."""

import time

import matplotlib
import pandas

from measuring import BUILD, IMAGES, PROGRAM, figures_of, output_of, report, seconds_of

matplotlib.use("pdf")
from matplotlib import pyplot  # noqa: E402


def peer_milliseconds(table, path):
    """Matplotlib on the same dots, rasterised at the same resolution. The best of three."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        figure, axes = pyplot.subplots(figsize=(85 / 25.4, 55 / 25.4), layout="constrained")
        for name, dots in table[table.part == "dot"].groupby("name"):
            axes.plot(dots.x, dots.y, ".", markersize=1, markeredgewidth=0, label=name, rasterized=True)
        axes.legend(fontsize=7)
        figure.savefig(path, dpi=300)
        pyplot.close(figure)
        times.append(1000 * (time.perf_counter() - start))
    return min(times)


def export(scratch):
    project = scratch / "figures"
    output_of(PROGRAM, "new", project, "--data", IMAGES)
    output_of(PROGRAM, "train", project, "--method", "ae,cande-onehot,cande-embed-64,dgp-gs2", "--seeds", 3, "--set", "steps=400", "--device", "cpu")
    for suffix in ("pdf", "svg", "png"):
        call = (PROGRAM, "figures", project, "--out", scratch / suffix, "--format", suffix)
        count = len(output_of(*call).splitlines())
        report(f"figures, {count} as {suffix}, with their projections", seconds_of(*call), "s", at_most=5)
    for suffix in ("html", "pdf"):
        report(f"report as {suffix}", seconds_of(PROGRAM, "report", project, "--out", scratch / f"report.{suffix}"), "s")

    ours = figures_of("env", "QT_QPA_PLATFORM=offscreen", BUILD / "tests/export_benchmark", project, scratch)
    peer = peer_milliseconds(pandas.read_csv(scratch / "map.csv"), scratch / "peer.pdf")
    report(f"A map of {ours['dots']:,.0f} dots as PDF, 85 mm", ours["milliseconds_85"], "ms", ("Matplotlib", peer))
    report("  its size", ours["bytes_85"] / 1e6, "MB", ("Matplotlib", (scratch / "peer.pdf").stat().st_size / 1e6), at_most=1)
    report("  at 178 mm", ours["bytes_178"] / 1e6, "MB", at_most=1)
