"""The benchmark groups on tables."""

import sys
import time
from pathlib import Path

import numpy
import pandas
from sklearn.ensemble import IsolationForest
from sklearn.metrics import roc_auc_score

import inputs
from measuring import (
    BUILD, HERE, PROGRAM, REAL_DATA, figures_of, held_out_rows, output_of, report, results_of,
    seconds_and_private_gigabytes, seconds_of, window_figures,
)

# File, separator, label column from 0, novel values, and the cap on novelties.
PUBLIC_SETS = {
    "mammography": ("mammography.csv", ",", 6, ["'1'"], None),
    "magic-gamma-sub": ("magic04.data", ",", 10, ["h"], 408),
    "wine-quality": ("winequality-white.csv", ";", 11, ["3", "9"], None),
    "mushroom-sub": ("agaricus-lepiota.data", ",", 0, ["p"], 139),
    "car": ("car.data", ",", 6, ["vgood"], None),
    "german-sub": ("german.data", " ", 20, ["2"], 23),
}
PAPER_METHODS = "dgp-g1,dgp-g2,dgp-gs1,dgp-gs2,vae-dgp-2,ae-1,ae-5,vae-1,vae-2,nade-2,rkde,iforest"


def read_public_set(name):
    file, separator, label, novel, cap = PUBLIC_SETS[name]
    path = Path(REAL_DATA, "tables", file)
    table = pandas.read_csv(path, sep=separator, header=0 if separator == ";" else None)
    label_name = table.columns[label] if separator == ";" else f"column{label + 1}"
    return path, label_name, table


def new_project(project, data, label, novel, cap=None):
    options = ("--most-novel", cap) if cap else ()
    output_of(PROGRAM, "new", project, "--data", data, "--label", label, "--novel", ",".join(novel), "--split", "contaminated", *options)


def forests(scratch):
    """Both forests get the same training and test rows, so the novelties are capped beforehand."""
    seeds = 400  # On the small sets, the gap between two means of 40 forests is up to 0.04 by chance alone.
    for name, (_, _, label, novel, cap) in PUBLIC_SETS.items():
        table = read_public_set(name)[2]
        is_novel = table.pop(table.columns[label]).astype(str).isin(novel)
        dropped = is_novel[is_novel].sample(is_novel.sum() - cap, random_state=0).index if cap else []
        table, is_novel = table.drop(dropped), is_novel.drop(dropped).to_numpy()
        table.add_prefix("x").assign(label=is_novel.astype(int)).to_csv(scratch / f"{name}.csv", index=False)
        project = scratch / f"forest-{name}"
        new_project(project, scratch / f"{name}.csv", "label", ["1"])
        ours = seconds_of(PROGRAM, "train", project, "--method", "iforest", "--seeds", seeds, "--threads", 1)

        # One value for two categories, and otherwise one for each, as in Oddscope.
        pairs = [column for column in table.select_dtypes(exclude="number") if table[column].nunique() <= 2]
        rows = pandas.get_dummies(pandas.get_dummies(table, columns=pairs, drop_first=True)).to_numpy(numpy.float32)
        aucs, peer = [], 0
        for seed, run in enumerate(sorted((project / "runs").iterdir())):
            test, validation = held_out_rows(run)
            training = numpy.delete(rows, numpy.concatenate([test, validation]), 0)
            start = time.perf_counter()
            scores = -IsolationForest(random_state=seed).fit(training).score_samples(rows[test])
            peer += time.perf_counter() - start
            aucs.append(roc_auc_score(is_novel[test], scores))
        auc = results_of(project)["auc"].mean()
        report(f"iforest on {name}, a whole run", ours * 1000 / seeds, "ms", ("scikit-learn", peer * 1000 / seeds), peer * 500 / seeds)
        report(f"  AUC {auc:.3f} against {numpy.mean(aucs):.3f}, a gap of", abs(auc - numpy.mean(aucs)) * 100, "%", at_most=2)


def large_table(scratch):
    path = inputs.csv(scratch / "large", 1_000_000)
    gigabytes = seconds_and_private_gigabytes(PROGRAM, "inspect", path)[1]
    report("A million rows: peak memory, in sizes of their float32s", gigabytes * 1e3 / (4 * inputs.COLUMNS), "", at_most=3)
    figures = window_figures("journey", path)
    report("Drop it, to the Data page", figures["open"] / 1000, "s", at_most=5)
    report("  longest stall", figures["stall_loading"], "ms", at_most=50)
    report("  slowest frame scrolling it", figures["scroll_frame"], "ms", at_most=16.7)
    report("From Train to an explained row", figures["to_explanation"] / 1000, "s")
    report("  longest stall", figures["stall_training"], "ms", at_most=50)
    report("Open its latent space", figures["latent_map"] / 1000, "s")
    report("  from a drag to its decoded row", figures["decode"], "ms", at_most=33)


def tables(scratch):
    ours = figures_of(BUILD / "bin/oddscope-check", "--benchmark-dgp", "cpu")
    peer = figures_of(sys.executable, HERE / "dgp_peer.py", "cpu")
    for shape, value in ours.items():
        report(f"DGP step, {shape}, one core", value, "ms", ("PyTorch", peer[shape]), peer[shape] / 2)
    if REAL_DATA:
        forests(scratch)
    large_table(scratch)


def print_precisions(scratch, methods, seeds):
    """On the public sets, as Markdown."""
    if not REAL_DATA:
        sys.exit("This group needs ODDSCOPE_TEST_DATA.")
    precisions = {}
    for name, (_, _, _, novel, cap) in PUBLIC_SETS.items():
        path, label, _ = read_public_set(name)
        new_project(scratch / name, path, label, novel, cap)
        output_of(PROGRAM, "train", scratch / name, "--method", methods, "--seeds", seeds, "--device", "cpu")
        precisions[name] = results_of(scratch / name).groupby("method", sort=False)["ap"].mean()
    table = pandas.DataFrame(precisions)
    table["Mean"] = table.mean(axis=1)
    print("| Method |", " | ".join(table.columns), "|")
    for method, row in table.iterrows():
        print(f"| `{method}` |", " | ".join(f"{value:.3f}" for value in row), "|")


def dgp_paper(scratch):
    """It takes minutes, so it runs only when named."""
    print_precisions(scratch / "paper", PAPER_METHODS, 5)


def auto_tables(scratch):
    for seeds in (3, 20):
        print(f"{seeds} seeds")
        print_precisions(scratch / f"auto{seeds}", "auto,dgp-gs1", seeds)
