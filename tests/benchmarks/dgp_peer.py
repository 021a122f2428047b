"""A training step of the same DGP autoencoder in eager PyTorch, on one core. Prints `shape milliseconds` lines."""

import math
import sys
import time

import torch
from torch import nn
from torch.nn import functional

FREQUENCIES, LATENT, BATCH, ROWS = 100, 3, 200, 10_000
# Depth, then the numeric columns, the two-valued ones, and the number of columns with six categories.
SHAPES = {"gs1_numbers": (1, 10, 0, 0), "gs2_numbers": (2, 10, 0, 0), "gs2_mixed": (2, 7, 2, 11)}
CATEGORIES = 6


def divergence(mean, log_deviation):
    return (mean.square() + (2 * log_deviation).expm1() - 2 * log_deviation).sum() / 2


class Layer(nn.Module):
    def __init__(self, inputs, outputs, frequencies=FREQUENCIES):
        super().__init__()
        self.omega = nn.Parameter(torch.zeros(inputs, frequencies))
        self.omega_log_deviation = nn.Parameter(torch.zeros(inputs, frequencies))
        self.register_buffer("omega_noise", torch.randn(inputs, frequencies))
        self.weight = nn.Parameter(torch.zeros(2 * frequencies, outputs))
        self.weight_log_deviation = nn.Parameter(torch.zeros(2 * frequencies, outputs))
        self.log_lengths = nn.Parameter(torch.full((inputs,), math.log(inputs) / 2))
        self.log_amplitude = nn.Parameter(torch.zeros(1))

    def features(self, rows):
        omega = torch.addcmul(self.omega, self.omega_log_deviation.exp(), self.omega_noise)
        phases = (rows * (-self.log_lengths).exp()) @ omega
        return torch.cat([phases.cos(), phases.sin()], 1)

    def drawn(self, features):
        weight = torch.addcmul(self.weight, self.weight_log_deviation.exp(), torch.randn_like(self.weight))
        return features @ weight * (self.log_amplitude.exp() / math.sqrt(self.omega.size(1)))

    def forward(self, rows):
        return self.drawn(self.features(rows))

    def divergence(self):
        return divergence(self.omega, self.omega_log_deviation) + divergence(self.weight, self.weight_log_deviation)


def milliseconds_per_step(depth, numbers, flags, groups, device):
    categories = torch.randint(CATEGORIES, (ROWS, groups))
    one_hot = torch.eye(CATEGORIES)[categories].flatten(1)
    data = torch.cat([torch.randn(ROWS, numbers), torch.randint(2, (ROWS, flags)), one_hot], 1).to(device)
    width = data.shape[1]
    layers = nn.Sequential(*([Layer(width, width)] if depth == 1 else [Layer(width, LATENT), Layer(LATENT, width)])).to(device)
    log_noise = nn.Parameter(torch.full((numbers,), -2.0, device=device))
    optimiser = torch.optim.Adam([*layers.parameters(), log_noise], 0.01, fused=True)
    sizes = [numbers, flags, groups * CATEGORIES]

    def step():
        rows = data[torch.randint(ROWS, (BATCH,), device=device)]
        outputs, targets = layers(rows).split(sizes, 1), rows.split(sizes, 1)
        variance = log_noise.exp() + 0.01
        loss = ((outputs[0] - targets[0]).square() / variance + variance.log()).sum() / 2
        if groups:
            loss = loss + functional.binary_cross_entropy_with_logits(outputs[1], targets[1], reduction="sum")
            loss = loss - (outputs[2].unflatten(1, (groups, CATEGORIES)).log_softmax(2).flatten(1) * targets[2]).sum()
        optimiser.zero_grad()
        (loss / BATCH + sum(layer.divergence() for layer in layers) / ROWS).backward()
        optimiser.step()

    times = []
    for _ in range(3):
        start = time.perf_counter()
        for _ in range(1000):
            step()
        log_noise.sum().item()  # Waits for a GPU.
        times.append(time.perf_counter() - start)
    return min(times)


if __name__ == "__main__":
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    for name, shape in SHAPES.items():
        print(name, milliseconds_per_step(*shape, sys.argv[1]))
