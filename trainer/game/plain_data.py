"""Values as JSON data that owes nothing to how they are worded, for storing and comparing."""

from collections.abc import Collection, Mapping
from dataclasses import fields, is_dataclass
from fractions import Fraction
from typing import Any

from pydantic import BaseModel


def plain_data(value: Any) -> Any:
    """A record's fields are left out while at their defaults, so that giving it a new field changes no stored data."""
    if isinstance(value, BaseModel):
        return plain_fields(value, type(value).model_fields)
    if is_dataclass(value):
        given = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: plain_data(each) for field, each in given if each != field.default}
    match value:
        case Fraction():
            return int(value) if value.denominator == 1 else str(value)
        case Mapping():
            return plain_data(sorted(value.items()))
        case set() | frozenset():
            return plain_data(sorted(value))
        case tuple() | list():
            return list(map(plain_data, value))
    return value


def plain_fields(model: BaseModel, names: Collection[str]) -> dict[str, Any]:
    declared = type(model).model_fields
    return {name: plain_data(value) for name in names if (value := getattr(model, name)) != declared[name].default}
