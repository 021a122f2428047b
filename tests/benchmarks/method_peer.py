"""Usage: method_peer.py PROJECT WIDTH ROWS_PER_SAMPLE

Prints `<method>_fit seconds` and `<method>_score seconds` for the work of each of the project's runs, in PyTorch or
scikit-learn on one core, on random data of the same shape. A fit is 200 timed steps, scaled to the run's number, and 16
validations. Each figure is the better of eager and compiled code, and leaves out the compiling.
"""

import os

os.environ["OMP_NUM_THREADS"] = "1"

import functools
import json
import sys
import time
from pathlib import Path

import torch
from sklearn.decomposition import PCA
from sklearn.ensemble import IsolationForest
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.neighbors import NearestNeighbors

import peer_models as models
from measuring import held_out_rows

SCORING_BATCH = 1024


def seconds(work, repeats=1):
    start = time.perf_counter()
    for _ in range(repeats):
        work()
    return (time.perf_counter() - start) / repeats


def warm_seconds(work, repeats):
    seconds(work, 3)
    return seconds(work, repeats)


@functools.cache
def unit_seconds(kind, arguments, width, context_count, batch):
    """Of a training step, of what a scored row's draws share, and of one draw."""
    model = kind(*(torch.rand(each) if isinstance(each, torch.Size) else each for each in arguments))
    data, contexts = torch.rand(8192, width), torch.randint(context_count, (8192,))
    optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)
    rows, own = data[:SCORING_BATCH], contexts[:SCORING_BATCH]
    times = []
    torch.compiler.reset()
    for prepare in (lambda function: function, functools.partial(torch.compile, dynamic=False)):
        loss = prepare(model.train().loss)

        def step():
            chosen = torch.randint(len(data), (batch,))
            optimiser.zero_grad()
            loss(data.index_select(0, chosen), contexts.index_select(0, chosen)).mean().backward()
            optimiser.step()

        training = warm_seconds(step, 200)
        model.eval()
        with torch.inference_mode():
            shared, draw = 0, functools.partial(loss, rows, own)
            if isinstance(model, models.Likelihood):
                shared = warm_seconds(lambda: model.shared(rows), 10)
                draw = functools.partial(prepare(model.draw), model.shared(rows), rows, own)
            elif isinstance(model, models.Nade):
                draw = functools.partial(prepare(model.losses_seeing), rows, rows[:1].round())
            times.append((training, shared / SCORING_BATCH, warm_seconds(draw, 20) / SCORING_BATCH))
    return [min(each) for each in zip(*times)]


class Run:
    """Each of its methods returns the seconds of a fit and of scoring."""

    def __init__(self, folder, width, rows_per_sample):
        self.facts = json.loads((folder / "run.json").read_text())
        self.settings, self.width, self.rows_per_sample = self.facts["settings"], width, rows_per_sample
        self.contexts = len(self.facts["protocol"]["contexts"])
        self.test, self.validation = (len(rows) for rows in held_out_rows(folder))

    def number(self, key):
        return int(self.settings.get(key, 0))

    def widths(self, key):
        return tuple(map(int, self.settings[key].split(",")))

    def network(self, kind, *arguments, prefix="", copies=1, passes=1):
        step, shared, draw = unit_seconds(kind, arguments, self.width, self.contexts, self.number(prefix + "batch"))
        draws = max(1, self.number("draws"))
        validating = 16 * min(32_768, self.validation * self.rows_per_sample) * (shared + passes * -(-draws // 10) * draw)
        return copies * self.number(prefix + "steps") * step + validating, self.test * self.rows_per_sample * (shared + passes * draws * draw)

    def autoencoder(self, layers, condition_width=0, copies=1):
        conditions = torch.Size((self.contexts, condition_width)) if condition_width else None
        return self.network(models.Autoencoder, (self.width, *layers, *layers[-2::-1], self.width), conditions, copies=copies)

    def discriminator(self, embedding=64):
        return self.network(models.Discriminator, (self.width, *self.widths("discriminator_layers"), embedding, self.contexts), prefix="discriminator_")

    def random_rows(self, count):
        return torch.randn(count, self.width).numpy()

    def nearest(self):
        kept = min(self.number("kept_samples"), 9 * self.validation // self.contexts)
        training, test = self.random_rows(kept * self.contexts), self.random_rows(self.test // self.contexts)
        pca = PCA(min(self.number("components"), *training.shape))
        search = NearestNeighbors(n_neighbors=min(kept, self.number("neighbours")), algorithm="brute")
        return seconds(lambda: search.fit(pca.fit_transform(training)[:kept])), self.contexts * seconds(lambda: search.kneighbors(pca.transform(test)))

    def sound_classifier(self):
        bands = self.width // 5
        step, _, window = unit_seconds(models.SoundClassifier, (bands, self.contexts), 96 * bands, self.contexts, 32)
        per_clip = window * self.rows_per_sample / 96
        return self.facts["steps"] * step + 9 * self.validation * per_clip, self.test * per_clip

    def kernel_density(self):
        """scikit-learn has no robust one, and its plain one is far slower than these products. 20 rounds of reweighting."""
        references = self.random_rows(min(self.number("references"), 9 * self.validation))

        def fit():
            kernel = rbf_kernel(references)
            return [kernel @ references[:, 0] for _ in range(20)]

        return seconds(fit), self.test / 256 * warm_seconds(lambda: rbf_kernel(references[:256], references) @ references[:, 0], 5)

    def forest(self):
        forest, training, test = IsolationForest(), self.random_rows(9 * self.validation), self.random_rows(self.test)
        return seconds(lambda: forest.fit(training)), seconds(lambda: forest.score_samples(test))

    def times(self):
        name = self.facts["method"]
        if name == "auto":
            return self.sound_classifier() if self.facts["kind"] == "audio" else map(sum, zip(self.discriminator(), self.nearest()))
        if name.startswith("dgp"):
            return self.network(models.Dgp, self.width, *map(self.number, ("depth", "latent", "frequencies")), self.contexts * (name == "dgp-film"))
        if name.startswith("vae"):
            return self.network(models.Vae, self.width, self.widths("layers"), self.number("latent"), self.number("frequencies"))
        if "layer_percents" in self.settings:
            return self.autoencoder([round(self.width * percent / 100) for percent in self.widths("layer_percents")])
        if name.startswith("cande-embed") or name == "cande-contrast":
            embedding = int(name.rpartition("-")[2]) if "embed" in name else 0
            fit, score = self.autoencoder(self.widths("layers"), embedding or self.contexts)
            return fit + self.discriminator(embedding or 64)[0], score
        return {
            "ae": lambda: self.autoencoder(self.widths("layers")),
            "ae-individual": lambda: self.autoencoder(self.widths("layers"), copies=self.contexts),
            "cande-onehot": lambda: self.autoencoder(self.widths("layers"), self.contexts),
            "cande-interpolate": lambda: self.network(
                models.Interpolator, (self.width * 4 // 5, *self.widths("layers"), *self.widths("layers")[-2::-1], self.width // 5), torch.Size((self.contexts,) * 2)
            ),
            "nade-2": lambda: self.network(models.Nade, self.width, self.widths("layers"), passes=min(self.width, self.number("stages"))),
            "discriminator": self.discriminator,
            "nearest": self.nearest,
            "rkde": self.kernel_density,
            "iforest": self.forest,
        }[name]()


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for folder in Path(sys.argv[1], "runs").iterdir():
        run = Run(folder, *map(int, sys.argv[2:]))
        for part, value in zip(("fit", "score"), run.times()):
            print(f"{run.facts['method']}_{part}", value, flush=True)
