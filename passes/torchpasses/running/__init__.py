"""Running programs on numpy, in the torch dialect or lowered, and checking passes that way."""

from typing import TYPE_CHECKING

from torchdialect._exports import lazy_exports

__all__ = ["Validator", "execute"]

if TYPE_CHECKING:
    from torchpasses.running.execution import execute
    from torchpasses.running.validation import Validator
else:
    __getattr__ = lazy_exports(__name__, {"execution": "execute", "validation": "Validator"})
