"""The records that few models need. They are imported when an op is met that has none so far.

No other module of records may import one of these. If one gives rules to a common record, as
`quantization` does, whatever reads those rules imports it.
"""

# ruff: noqa: F401
from torchdialect.ops import gradients, losses, quantization, special, spectral
from torchdialect.ops.creation import spaced
from torchdialect.ops.linear_algebra import factoring, grouped, norms, products, solving
from torchdialect.ops.nn import bags, detection, patches, recurrent, sampling, unpooling
from torchdialect.ops.reductions import (
    binning,
    differences,
    quantiles,
    running,
    weighted,
)
