"""Small PyTorch modules, one for each kind of work whose speed in IREE depends on the lowering."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional as F

Scaled = Callable[[int], int]
WIDTH, HEADS, VOCABULARY = 512, 8, 50_257


class Workload(NamedTuple):
    title: str
    module: nn.Module
    inputs: tuple[Tensor, ...]
    written: int = 0
    """How many of the last inputs the module writes to."""


class Function(nn.Module):
    def __init__(self, function: Callable[..., object]) -> None:
        super().__init__()
        self.function = function

    def forward(self, *inputs: Tensor) -> object:
        return self.function(*inputs)


def _linear(inputs: int, outputs: int) -> nn.Linear:
    return nn.Linear(inputs, outputs, bias=False)


class LlamaBlock(nn.Module):
    """With a cache, it attends from `positions` to all that lies before them."""

    def __init__(self) -> None:
        super().__init__()
        self.norms = nn.ModuleList(nn.RMSNorm(WIDTH, 1e-5) for _ in range(2))
        self.query, self.key, self.value, self.out = (_linear(WIDTH, WIDTH) for _ in range(4))
        self.gate, self.up = (_linear(WIDTH, 3 * WIDTH) for _ in range(2))
        self.down = _linear(3 * WIDTH, WIDTH)
        self.register_buffer("speeds", torch.logspace(0, -4, WIDTH // HEADS // 2))

    def forward(self, x: Tensor, positions: Tensor, *cache: Tensor) -> Tensor:
        normed, angles = self.norms[0](x), positions[:, None] * self.speeds
        q, k, v = (
            project(normed).unflatten(2, (HEADS, -1)).transpose(1, 2)
            for project in (self.query, self.key, self.value)
        )
        q, k = _rotated(q, angles), _rotated(k, angles)
        if cache:
            k, v = cache[0].index_copy_(2, positions, k), cache[1].index_copy_(2, positions, v)
            seen = torch.arange(k.shape[2]) <= positions[:, None]
            heard = F.scaled_dot_product_attention(q, k, v, seen)
        else:
            heard = F.scaled_dot_product_attention(q, k, v, is_causal=True)
        x = x + self.out(heard.transpose(1, 2).flatten(2))
        normed = self.norms[1](x)
        return x + self.down(F.silu(self.gate(normed)) * self.up(normed))


def _rotated(x: Tensor, angles: Tensor) -> Tensor:
    a, b, cos, sin = *x.chunk(2, -1), angles.cos(), angles.sin()
    return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)


def _convolution(inputs: int, outputs: int, size: int, stride: int = 1) -> nn.Module:
    norm = nn.BatchNorm2d(outputs)
    for each in (norm.weight, norm.bias, norm.running_mean, norm.running_var):
        each.data += 0.1 * torch.rand(outputs)  # Or they would be splats, which fold away.
    return nn.Sequential(nn.Conv2d(inputs, outputs, size, stride, size // 2, bias=False), norm)


class Residual(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        stride = outputs // inputs
        self.first = _convolution(inputs, outputs, 3, stride)
        self.second = _convolution(outputs, outputs, 3)
        self.skip = nn.Identity() if stride == 1 else _convolution(inputs, outputs, 1, stride)

    def forward(self, x: Tensor) -> Tensor:
        return (self.second(self.first(x).relu()) + self.skip(x)).relu()


def decode_step(scaled: Scaled) -> Workload:
    length = scaled(2048)
    cache = (torch.randn(1, HEADS, length, WIDTH // HEADS) for _ in range(2))
    inputs = (torch.randn(1, 1, WIDTH), torch.tensor([length // 2]), *cache)
    return Workload(f"Decode step on a static cache of {length:,}", LlamaBlock(), inputs, 2)


def scatter_add(scaled: Scaled) -> Workload:
    rows, nodes = scaled(200_000), scaled(20_000)
    module = Function(lambda table, index, new: table.index_add(0, index, new))
    inputs = (torch.randn(nodes, 64), torch.randint(nodes, (rows,)), torch.randn(rows, 64))
    return Workload(f"Scatter-add of {rows:,} rows", module, inputs)


def accumulate(scaled: Scaled) -> Workload:
    rows, size = scaled(1000), scaled(200_000)
    module = Function(lambda index, new, table: table.index_put_((index,), new, True)[index])
    inputs = (torch.randint(size, (rows,)), torch.randn(rows, 64), torch.randn(size, 64))
    return Workload(f"`index_put_` that adds {rows:,} rows to {size:,}", module, inputs, 1)


def _distinct_logits(count: int) -> Tensor:
    """No two are equal, so there is one right order."""
    return torch.linspace(-8, 8, count)[torch.randperm(count)][None]


def top_k(scaled: Scaled) -> Workload:
    k, count = scaled(50), scaled(VOCABULARY)
    module = Function(lambda logits: tuple(logits.topk(k)))
    return Workload(f"Top {k} of {count:,}", module, (_distinct_logits(count),))


def top_p(scaled: Scaled) -> Workload:
    def shares(logits: Tensor) -> tuple[Tensor, Tensor]:
        ordered, tokens = logits.sort(descending=True)
        return ordered.softmax(-1).cumsum(-1), tokens

    count = scaled(VOCABULARY)
    title = f"Sort and running sum of {count:,}"
    return Workload(title, Function(shares), (_distinct_logits(count),))


def llama_block(scaled: Scaled) -> Workload:
    tokens = scaled(2048)
    inputs = (torch.randn(1, tokens, WIDTH), torch.arange(tokens))
    return Workload(f"Llama block, {tokens:,} tokens", LlamaBlock(), inputs)


def resnet18(scaled: Scaled) -> Workload:
    widths, side = [64, 64, 64, 128, 128, 256, 256, 512, 512], max(32, scaled(224))
    module = nn.Sequential(
        *(_convolution(3, 64, 7, 2), nn.ReLU(), nn.MaxPool2d(3, 2, 1)),
        *map(Residual, widths, widths[1:]),
        *(nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(512, 1000)),
    )
    title = f"ResNet-18, 2 images of {side} x {side}"
    return Workload(title, module.eval(), (torch.randn(2, 3, side, side),))


WORKLOADS = [decode_step, scatter_add, accumulate, top_k, top_p, llama_block, resnet18]
