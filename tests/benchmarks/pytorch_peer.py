"""CANDE one-hot in well-tuned PyTorch: data on the device, fused Adam, gamma and beta once per context.

Usage: pytorch_peer.py cpu|cuda
Prints `<shape>_<mode> milliseconds` per training step, for eager and compiled code with and without autocast, and for the step's matrix
products alone.
"""

import sys
import time

import torch
from torch import nn

BATCH = 256
ROWS = 48_000
SHAPES = {"mnist": (3, [784, 128, 64, 32, 64, 128, 784]), "mimii": (16, [320, 64, 64, 8, 64, 64, 320])}


class Cande(nn.Module):
    def __init__(self, contexts, widths):
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(widths, widths[1:]))
        self.sizes = [width for width in widths[1:-1] for _ in range(2)]
        self.film = nn.Linear(contexts, sum(self.sizes))

    def forward(self, rows, contexts):
        film = (self.film.weight.t() + self.film.bias).index_select(0, contexts).split(self.sizes, 1)
        values = rows
        for layer, gamma, beta in zip(self.layers, film[::2], film[1::2]):
            values = torch.addcmul(beta, gamma, layer(values)).relu()
        return nn.functional.mse_loss(self.layers[-1](values), rows)


def milliseconds(step, device):
    """The best of three timings, after a warm-up."""

    def timed(count):
        start = time.perf_counter()
        for _ in range(count):
            step()
        if device == "cuda":
            torch.cuda.synchronize()
        return (time.perf_counter() - start) * 1000 / count

    timed(50)
    return min(timed(500) for _ in range(3))


def training_step(contexts, widths, device, compiled, mixed):
    data = torch.rand(ROWS, widths[0], device=device)
    labels = torch.randint(contexts, (ROWS,), device=device)
    model = Cande(contexts, widths).to(device)
    optimiser = torch.optim.Adam(model.parameters(), 1e-3, fused=True)
    loss = torch.compile(model, dynamic=False) if compiled else model

    def step():
        batch = torch.randint(ROWS, (BATCH,), device=device)
        optimiser.zero_grad()
        with torch.autocast(device, torch.bfloat16, enabled=mixed):
            error = loss(data.index_select(0, batch), labels.index_select(0, batch))
        error.backward()
        optimiser.step()

    return step


def products_step(widths, device):
    values = [torch.rand(BATCH, width, device=device) for width in widths]
    weights = [torch.rand(b, a, device=device) for a, b in zip(widths, widths[1:])]
    products = []
    for index, weight in enumerate(weights):
        products += [(values[index], weight.t()), (values[index + 1].t(), values[index])]
        products += [(values[index + 1], weight)] if index else []
    products = [(a, b, a @ b) for a, b in products]

    def step():
        for a, b, result in products:
            torch.mm(a, b, out=result)

    return step


def main(device):
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name, (contexts, widths) in SHAPES.items():
        for mode in ("eager", "compiled", "eager_mixed", "compiled_mixed"):
            step = training_step(contexts, widths, device, "compiled" in mode, "mixed" in mode)
            print(f"{name}_{mode}", milliseconds(step, device), flush=True)
        print(f"{name}_products", milliseconds(products_step(widths, device), device), flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
