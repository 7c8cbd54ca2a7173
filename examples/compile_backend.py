"""A backend of `torch.compile` that runs each graph in IREE, for inference.

    pip install -e '.[oracles]'
    python examples/compile_backend.py

Each new size of the inputs is compiled anew.
"""

import torch
from in_iree import compiled
from torch.utils._pytree import tree_leaves

import torchdialect


def backend(graph: torch.fx.GraphModule, examples: list[torch.Tensor]):
    main = compiled(torchdialect.from_exported(torch.export.export(graph, tuple(examples))))

    def run(*inputs: torch.Tensor) -> list[torch.Tensor]:
        results = main(*(each.detach().contiguous().numpy() for each in inputs))
        return [torch.tensor(each.to_host()) for each in tree_leaves(results)]

    return run


def main() -> None:
    model, x = torch.nn.TransformerEncoderLayer(32, 4, 64).eval(), torch.randn(10, 2, 32)
    with torch.no_grad():
        ours, eager = torch.compile(model, backend=backend, dynamic=False)(x), model(x)
    torch.testing.assert_close(ours, eager, rtol=1e-4, atol=1e-4)
    print(f"Within {(ours - eager).abs().max():.0e} of eager PyTorch.")
    torch.compiler.reset()  # IREE reports a leak if PyTorch still holds the function at exit.


if __name__ == "__main__":
    main()
