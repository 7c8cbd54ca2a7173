"""The module that the reader makes."""

from typing import Any, Self

from xdsl.dialects.builtin import ModuleOp


class TorchModule(ModuleOp):
    """A `builtin.module` whose clones keep its context."""

    def clone_without_regions(self, *args: Any, **kwargs: Any) -> Self:
        clone = super().clone_without_regions(*args, **kwargs)
        vars(clone).update({k: v for k, v in vars(self).items() if k in ("context", "origin")})
        return clone
