"""Trains a small CNN in IREE, and checks the loss of each step against PyTorch's.

    pip install -e '.[oracles]'
    python examples/train_cnn.py

One compiled function computes the loss, its gradients and the new statistics of the batch norm.
"""

import numpy as np
import torch
from in_iree import compiled
from torch import nn
from torch._functorch.aot_autograd import aot_export_module

import torchdialect

STEPS, RATE = 8, 0.5


class Loss(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential(
            nn.Conv2d(1, 4, 3, padding=1, bias=False),
            nn.BatchNorm2d(4),
            nn.ReLU(),
            nn.MaxPool2d(2),
            nn.Conv2d(4, 8, 3),
            nn.GELU(),
            nn.AvgPool2d(2),
            nn.Flatten(),
            nn.Linear(8, 3),
        )

    def forward(self, images: torch.Tensor, labels: torch.Tensor) -> tuple[torch.Tensor]:
        return (nn.functional.cross_entropy(self.layers(images), labels),)


def joint_graph(model: nn.Module, *batch: torch.Tensor):
    """`@main(parameters, buffers, batch) -> (new buffers, loss, gradients)`, not decomposed."""
    graph, _ = aot_export_module(model, batch, trace_joint=True, output_loss_index=0)
    inputs = tuple(each.detach() for each in (*model.parameters(), *model.buffers(), *batch))
    return torchdialect.from_exported(torch.export.export(graph, inputs))


def main() -> None:
    torch.manual_seed(0)
    model, labels = Loss(), torch.arange(12) % 3
    images = torch.randn(3, 1, 8, 8)[labels] + 0.5 * torch.randn(12, 1, 8, 8)
    train = compiled(joint_graph(model, images, labels))
    weights = [each.detach().numpy().copy() for each in model.parameters()]
    buffers = [each.numpy().copy() for each in model.buffers()]
    optimizer = torch.optim.SGD(model.parameters(), lr=RATE)
    for step in range(STEPS):
        results = train(*weights, *buffers, images.numpy(), labels.numpy())
        results = [np.array(each.to_host()) for each in results]
        buffers, (loss, *gradients) = results[: len(buffers)], results[len(buffers) :]
        weights = [w - RATE * g for w, g in zip(weights, gradients, strict=True)]

        optimizer.zero_grad()
        (expected,) = model(images, labels)
        expected.backward()
        optimizer.step()
        np.testing.assert_allclose(loss, expected.item(), rtol=1e-3)
        print(f"step {step}: loss {loss:.4f} in IREE, {expected.item():.4f} in PyTorch")
    for ours, theirs in zip(buffers, model.buffers(), strict=True):
        np.testing.assert_allclose(ours, theirs.numpy(), rtol=1e-3, atol=1e-5)


if __name__ == "__main__":
    main()
