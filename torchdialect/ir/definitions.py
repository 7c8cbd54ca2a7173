"""An op as IRDL describes it. Our own reader and passes never ask, so this loads on first need."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Self

from xdsl import irdl
from xdsl.ir import Attribute
from xdsl.utils.exceptions import VerifyException

from torchdialect.ir.constraints import accepts, accepts_attribute, describe
from torchdialect.ir.fields import Field, fields_of
from torchdialect.ir.operation import TorchOp


@dataclass(frozen=True)
class _Constraint(irdl.AttrConstraint):
    notation: str
    """That of constraints.py."""

    def mapping_type_vars(self, type_var_mapping: Mapping[object, object]) -> Self:  # type: ignore[override]
        return self


class _TypeConstraint(_Constraint):
    def verify(self, attr: Attribute, constraint_context: irdl.VerificationContext) -> None:
        if not accepts(self.notation, attr):
            raise VerifyException(f"must be {describe(self.notation)}, but got '{attr}'")


class _AttributeConstraint(_Constraint):
    def verify(self, attr: Attribute, constraint_context: irdl.VerificationContext) -> None:
        if not accepts_attribute(self.notation, attr):
            raise VerifyException(f"must be of kind {self.notation}, but got '{attr}'")


@cache
def definition_of(cls: type[TorchOp]) -> irdl.OpDef:
    fields = fields_of(cls.structure)
    has_parts = sum(field.variadic for field in fields.operands) > 1
    return irdl.OpDef(
        cls.name,
        operands=[(field.name, _operand(field)) for field in fields.operands],
        results=[(field.name, _result(field)) for field in fields.results],
        properties={name: _property(field) for name, field in fields.properties.items()},
        regions=[(field.name, _region(field)) for field in fields.regions],
        options=[irdl.SameVariadicOperandSize()] if has_parts else [],
        traits=cls.traits,
        accessor_names={each.name: (name, "property") for name, each in fields.properties.items()},
    )


def _operand(field: Field) -> irdl.OperandDef:
    definition = irdl.VarOperandDef if field.variadic else irdl.OperandDef
    return definition(_TypeConstraint(field.constraint))


def _result(field: Field) -> irdl.ResultDef:
    definition = irdl.VarResultDef if field.variadic else irdl.ResultDef
    return definition(_TypeConstraint(field.constraint))


def _property(field: Field) -> irdl.PropertyDef:
    definition = irdl.OptPropertyDef if field.constraint.endswith("?") else irdl.PropertyDef
    return definition(_AttributeConstraint(field.constraint.rstrip("?")))


def _region(field: Field) -> irdl.RegionDef:
    return irdl.VarRegionDef() if field.variadic else irdl.RegionDef()
