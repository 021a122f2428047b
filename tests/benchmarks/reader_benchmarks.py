"""The benchmark group on reading each format, at a small size and at ten times that."""

import shutil
import sys

import inputs
from measuring import HERE, PROGRAM, report, seconds_of, window_figures

# How to make it, the small size, and the peer.
FORMATS = (
    (inputs.idx, 7000, "NumPy"),
    (inputs.png, 2000, "Pillow"),
    (inputs.wav, 100, "librosa"),
    (inputs.zip_of_wav, 50, "librosa"),
    (inputs.csv, 100_000, "pandas"),
    (inputs.arff, 30_000, "pandas"),
    (inputs.npy, 100_000, "NumPy"),
    (inputs.npz, 100_000, "NumPy"),
)


def readers(scratch):
    """Both sides are whole processes, and no features are cached."""

    def uncached(path):
        shutil.rmtree(scratch / "oddscope", ignore_errors=True)
        return seconds_of(PROGRAM, "inspect", path)

    for make, small, peer_name in FORMATS:
        times = []
        for count in (small, 10 * small):
            path = make(scratch / f"{make.__name__}{count}", count)
            ours = min(uncached(path) for _ in range(3))
            peer = seconds_of(sys.executable, "-B", HERE / "reader_peer.py", make.__name__, path, repeats=2)
            times.append((ours, window_figures("open", path)["open"] / 1000))
            report(f"inspect, {count:,} samples as {make.__name__}", ours, "s", (peer_name, peer), peer / 2)
            report("  from a drop to the Data page", times[-1][1], "s")
        report("  ten times the data, the worse of both", max(large / small for small, large in zip(*times)), "x", at_most=12)
