"""The records that few models need. They are imported when an op is met that has none so far.

No other module of records may import one of these. If one gives rules to a common record, as
`quantization` does, whatever reads those rules imports it.
"""

from torchdialect.ops import gradients, losses, quantization, special, spectral
from torchdialect.ops.nn import bags, detection, patches, recurrent, sampling, unpooling

__all__ = [
    "bags",
    "detection",
    "gradients",
    "losses",
    "patches",
    "quantization",
    "recurrent",
    "sampling",
    "special",
    "spectral",
    "unpooling",
]
