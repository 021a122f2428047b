"""The benchmark group on adding a context to a trained model."""

import io
import time
from pathlib import Path

import pandas
from sklearn.metrics import roc_auc_score

from measuring import PROGRAM, REAL_DATA, output_of


def trained_model(project, data, method):
    """Its file, and the seconds that training took."""
    output_of(PROGRAM, "new", project, "--data", data)
    start = time.perf_counter()
    output_of(PROGRAM, "train", project, "--method", method)
    seconds = time.perf_counter() - start
    output_of(PROGRAM, "export-model", project, "--method", method, "--out", project / "model")
    return project / "model", seconds


def judged(model, machine):
    """The AUC, the false-alarm rate and the hit rate on the machine's test clips under the MIMII split."""
    novel = sorted(machine.glob("abnormal/*"))
    normal = sorted(machine.glob("normal/*"))[: len(novel)]
    verdicts = pandas.read_csv(io.StringIO(output_of(PROGRAM, "score", model, *normal, *novel)))
    flagged = verdicts.verdict == "novel"
    auc = roc_auc_score([0] * len(normal) + [1] * len(novel), verdicts.score)
    return auc, flagged[: len(normal)].mean(), flagged[len(normal) :].mean()


def new_context(scratch):
    """Leaves out the machines of each id in turn, and adds them from the clips that they would have trained on."""
    data = Path(REAL_DATA, "mimii").resolve()
    machines = sorted(data.glob("*/*/id_*"))
    for method in ("auto", "nearest", "cande-onehot", "cande-embed-64"):
        whole, seconds = trained_model(scratch / method, data, method)
        rows = [("trained with it", *judged(whole, machine), seconds) for machine in machines]
        for left_out in sorted({machine.name for machine in machines}):
            others = scratch / f"without {left_out}"
            for machine in machines:
                link = others / machine.relative_to(data)
                if machine.name != left_out and not link.exists():
                    link.parent.mkdir(parents=True, exist_ok=True)
                    link.symlink_to(machine)
            model, _ = trained_model(scratch / f"{method} {left_out}", others, method)
            for machine in (machine for machine in machines if machine.name == left_out):
                clips = sorted(machine.glob("normal/*"))[len(list(machine.glob("abnormal/*"))) :]
                start = time.perf_counter()
                output_of(PROGRAM, "add-context", model, *clips, "--out", scratch / "grown")
                seconds = time.perf_counter() - start
                rows.append(("added later", *judged(scratch / "grown", machine), seconds))
        table = pandas.DataFrame(rows, columns=[method, "AUC", "false alarms", "hits", "seconds"])
        print(table.groupby(method).mean().round(3), flush=True)
