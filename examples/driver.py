"""A small compiler that embeds torchdialect, with the extensions of plugin.py.

Run: python examples/driver.py
"""

from pathlib import Path

import numpy as np
from plugin import CheckBudget, plugin

import torchdialect
import torchpasses

path = Path(__file__).with_name("gate.mlir")
module = torchdialect.parse(path.read_text(), path.name, context=torchpasses.make_context(plugin))
x = np.arange(8, dtype=np.float32).reshape(2, 4)
print("as written:", torchpasses.execute(module, x)[0].tolist())

try:
    torchpasses.run(module, "mylib-check-budget")
except torchdialect.DiagnosticError as failure:
    for diagnostic in failure.diagnostics:
        print(f"line {diagnostic.position.line}: {diagnostic.message}")

# With a bound on the batch, the check passes. Texts and pass objects mix.
bound = torchpasses.SpecializeInputs(shapes="f32[batch<=32,4]")
passes = [bound, CheckBudget(elements=64), "canonicalize,torch-to-linalg-pipeline"]
for warning in torchpasses.run(module, passes, validate=True):
    print(warning)

print("lowered:", torchpasses.execute(module, x)[0].tolist())
print(torchdialect.to_text(module))
