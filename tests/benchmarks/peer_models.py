"""Oddscope's networks in PyTorch, for timing. Each gives a loss per row, which is also its score unless it has draws."""

import torch
from torch import nn
from torch.nn import functional

from dgp_peer import Layer


class Network(nn.Module):
    """With `conditions` [contexts, width], FiLM modulates its hidden layers."""

    def __init__(self, widths, conditions=None):
        super().__init__()
        self.layers = nn.ModuleList(nn.Linear(a, b) for a, b in zip(widths, widths[1:]))
        self.sizes = [width for width in widths[1:-1] for _ in range(2)]
        self.conditions = conditions
        self.film = None if conditions is None else nn.Linear(conditions.size(1), sum(self.sizes))

    def forward(self, values, contexts=None):
        film = self.film(self.conditions).index_select(0, contexts).split(self.sizes, 1) if self.film else None
        for index, layer in enumerate(self.layers[:-1]):
            values = (torch.addcmul(film[2 * index + 1], film[2 * index], layer(values)) if film else layer(values)).relu()
        return self.layers[-1](values)


class Autoencoder(Network):
    def loss(self, rows, contexts):
        return (self(rows, contexts) - rows).square().mean(1)


class Interpolator(Network):
    def loss(self, rows, contexts):
        frames = rows.unflatten(1, (5, -1))
        return (self(frames[:, (0, 1, 3, 4)].flatten(1), contexts) - frames[:, 2]).square().mean(1)


class Discriminator(Network):
    def loss(self, rows, contexts):
        return functional.cross_entropy(self(rows), contexts, reduction="none")


class SoundClassifier(nn.Module):
    """Without the mixing and the margin, which cost little."""

    def __init__(self, bands, contexts):
        super().__init__()
        self.bands = bands
        self.body = nn.Sequential(
            nn.Conv1d(bands, 96, 5, 2, 2, bias=False), nn.BatchNorm1d(96), nn.ReLU(),
            nn.Conv1d(96, 96, 3, 2, 1, bias=False), nn.BatchNorm1d(96), nn.ReLU(),
            nn.Conv1d(96, 128, 3, 1, 1), nn.ReLU(),
        )
        self.head, self.directions = nn.Linear(256, 64), nn.Linear(64, contexts, bias=False)

    def loss(self, rows, contexts):
        hidden = self.body(rows.unflatten(1, (-1, self.bands)).transpose(1, 2))
        embedding = functional.normalize(self.head(torch.cat([hidden.mean(2), hidden.amax(2)], 1)))
        return functional.cross_entropy(30 * self.directions(embedding), contexts, reduction="none")


def gaussian(outputs, rows, log_noise):
    variance = log_noise.exp() + 1e-4
    return ((outputs - rows).square() / variance + variance.log()) / 2


class Likelihood(nn.Module):
    """`shared` is what all draws have in common, so scoring computes it once."""

    def __init__(self, width):
        super().__init__()
        self.log_noise = nn.Parameter(torch.full((width,), -2.0))

    def loss(self, rows, contexts):
        prior = sum(layer.divergence() for layer in self.modules() if isinstance(layer, Layer))
        return self.draw(self.shared(rows), rows, contexts) + prior * 1e-5


class Dgp(Likelihood):
    def __init__(self, width, depth, latent, frequencies, contexts):
        super().__init__(width)
        self.first = Layer(width, width if depth == 1 else latent, frequencies)
        self.second = Layer(latent + contexts, width, frequencies) if depth > 1 else None
        self.log_gamma = nn.Parameter(torch.zeros(contexts, latent + contexts)) if contexts else None

    def shared(self, rows):
        return self.first.features(rows)

    def draw(self, features, rows, contexts):
        values = self.first.drawn(features)
        if self.log_gamma is not None:
            values = torch.cat([values, functional.one_hot(contexts, len(self.log_gamma))], 1) * self.log_gamma.exp()[contexts]
        return gaussian(self.second(values) if self.second else values, rows, self.log_noise).sum(1)


class Vae(Likelihood):
    def __init__(self, width, layers, latent, frequencies):
        super().__init__(width)
        self.encoder = Network([width, *layers, 2 * latent])
        self.decoder = None if frequencies else Network([latent, *layers[::-1], width])
        self.processes = nn.ModuleList([Layer(latent, latent, frequencies), Layer(2 * latent, width, frequencies)] if frequencies else [])

    def shared(self, rows):
        return self.encoder(rows)

    def draw(self, encoded, rows, _contexts):
        mean, log_deviation = encoded.chunk(2, 1)
        noise = torch.randn_like(mean if self.training else mean[:1])
        latents = torch.addcmul(mean, log_deviation.exp(), noise)
        outputs = self.decoder(latents) if self.decoder else self.processes[1](torch.cat([self.processes[0](latents), latents], 1))
        return gaussian(outputs, rows, self.log_noise).sum(1) + ((latents.square() - noise.square()) / 2 - log_deviation).sum(1)


class Nade(nn.Module):
    def __init__(self, width, layers):
        super().__init__()
        self.network = Network([2 * width, *layers, 2 * width])

    def losses_seeing(self, rows, seen):
        means, log_noise = self.network(torch.cat([rows * seen, seen.expand_as(rows)], 1)).chunk(2, 1)
        return gaussian(means, rows, log_noise)

    def loss(self, rows, _contexts):
        unseen = (torch.rand_like(rows) >= torch.rand(len(rows), 1)).float()
        return (self.losses_seeing(rows, 1 - unseen) * unseen).sum(1) / unseen.sum(1).clamp_min(1)
