"""The base of every model that is read from a user's file, and the field types that they share."""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Self, TypeVar

import pydantic
from pydantic import AfterValidator, BeforeValidator, GetPydanticSchema, ValidationError
from pydantic_core import PydanticCustomError, core_schema

from trainer.errors import FileError, InputError, Problem, quoted, suggestion
from trainer.text import spellings
from trainer.text.document import Located, Node, read_content
from trainer.text.spellings import fold

_STORED = object()  # The context in which a stored record is validated.


class Model(pydantic.BaseModel):
    """Keys match in any spelling, unknown keys are errors, and a key with no value is one left out."""

    # Building a validator takes milliseconds, so each is built when first used rather than at start-up.
    model_config = pydantic.ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @classmethod
    def file_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @classmethod
    def from_stored(cls, text: str) -> Self:
        """Read JSON that Cutcard wrote. Keys that it does not know, at any depth, are a later release's additions."""
        return cls.model_validate(json.loads(text), context=_STORED)

    @pydantic.model_validator(mode="before")
    @classmethod
    def _fold_keys(cls, data: Any, info: pydantic.ValidationInfo) -> Any:
        if not isinstance(data, Mapping):
            return data
        known = _keys_by_fold(cls)
        if info.context is _STORED:
            data = {key: value for key, value in data.items() if fold(key) in known}
        # An unknown key's value is of no use, so it carries the known keys to the error's suggestion.
        return {
            known.get(fold(key), key): value if fold(key) in known else list(known.values())
            for key, value in data.items()
            if value is not None or fold(key) not in known
        }


@cache
def _keys_by_fold(model: type[Model]) -> dict[str, str]:
    return {fold(key): key for key in model.file_keys()}


M = TypeVar("M", bound=Model)
T = TypeVar("T")


def fault_at(key: str, cause: str) -> PydanticCustomError:
    """For a model's own validator: an error that is reported on the line of `key`."""
    return PydanticCustomError("fault_at", "{cause}", {"key": key, "cause": cause})


def read_yaml(content: bytes, name: str, validate: Callable[[Any], T]) -> T:
    """As `read_file`, for what has been read or pasted already."""
    document, problems = read_content(content, name)
    try:
        model = validate(document)
    except ValidationError as error:
        problems += [Problem(name, line, cause) for line, cause in _faults(error, document)]
    if problems:
        raise FileError(sorted(set(problems)))
    return model


def from_values(model: type[M], values: Mapping[str, Any]) -> M:
    """As `read_file`, for values that come from flags or a form."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        raise InputError("; ".join(cause for _, cause in _faults(error, None))) from None


def _faults(failure: ValidationError, document: Node) -> Iterator[tuple[int, str]]:
    """The line and the cause of each."""
    for error in failure.errors():
        context = error.get("ctx", {})
        place = [part for part in (*error["loc"], context.get("key")) if part not in (None, "[key]")]
        key = next((str(part) for part in reversed(place) if isinstance(part, str)), "")
        match error["type"]:
            case "default_factory_not_called":  # It follows from other fields, and one of those is faulty.
                continue
            case "missing":
                key, place, cause = "", place[:-1], f"{key} is missing"
            case "extra_forbidden":
                key, cause = "", f"unknown key {quoted(key)}{suggestion(key, error['input'])}"
            case "value_error":
                cause = str(context["error"])
            case "model_type" | "dict_type":
                cause = "expected indented lines of key: value"
            case "too_long":
                cause = f"{context['actual_length'] or 'more'} are given, and the limit is {context['max_length']:,}"
            case "too_short":
                cause = f"give at least {context['min_length']}"
            case "tuple_type" | "list_type":
                cause = "expected a list, with a dash before each item"
            case _:
                cause = error["msg"][0].lower() + error["msg"][1:]
        yield _line_of(document, place), f"{key}: {cause}" if key else cause


def _line_of(node: Node, place: Iterable[Any]) -> int:
    line = 1
    for part in place:
        if isinstance(node, dict):
            spelt_alike = (key for key in node if fold(key) == fold(str(part)))
            key = next((key for key in node if key == part), None) or next(spelt_alike, None)
            if key is not None:
                line, node = key.line, node[key]
        elif isinstance(node, list) and isinstance(part, int) and part < len(node):
            node = node[part]
            first = next(iter(node), None) if isinstance(node, dict) else node
            line = first.line if isinstance(first, Located) else line
    return line


def spelt(
    parse: Callable[[str], Any],
    dump: Callable[[Any], Any] = lambda value: value,
    *,
    keep: type | tuple[type, ...] = (),
    schema: Mapping[str, Any] | None = None,
    joins_lists: bool = False,
) -> GetPydanticSchema:
    """Annotate a field that is parsed from text and dumped to JSON. Instances of `keep` pass as they are."""

    def validate(value: Any) -> Any:
        if isinstance(value, keep):
            return value
        if joins_lists and isinstance(value, list) and all(isinstance(item, str) for item in value):
            value = " ".join(value)
        if value is None or isinstance(value, list | dict):
            raise InputError("expected one value here; put quotes around text that holds brackets or ': '")
        return parse(str(value))

    dumper = core_schema.plain_serializer_function_ser_schema(dump, when_used="json")
    types = ["string", "number", "array"] if joins_lists else ["string", "number"]
    return GetPydanticSchema(
        lambda _type, _handler: core_schema.no_info_plain_validator_function(validate, serialization=dumper),
        lambda _schema, _handler: dict(schema or {"type": types}),
    )


def one_of(names: Iterable[str], what: str) -> GetPydanticSchema:
    """Annotate a field that holds one of some names, or a member of a StrEnum."""
    names = list(names)
    return spelt(lambda text: spellings.parse_name(text, names, what), str, schema={"enum": list(map(str, names))})


def between(low: Any, high: Any, show: Callable[[Any], str] = "{:,}".format) -> AfterValidator:
    """Annotate a field, or both ends of a range, with its bounds."""

    def check(value: Any) -> Any:
        for end in value if isinstance(value, tuple) else (value,):
            if not low <= end <= high:
                raise InputError(f"{show(end)} is out of range; use {show(low)} to {show(high)}")
        return value

    return AfterValidator(check)


def lasting(low: float, high: float) -> AfterValidator:
    return between(low, high, spellings.format_duration)


def _parse_span(text: str) -> tuple[int, int]:
    low, high = sorted(map(spellings.parse_whole, spellings.split_range(text)))
    return low, high


def _dump_span(span: tuple[int, int]) -> int | str:
    return span[0] if span[0] == span[1] else f"{span[0]}{' to ' if span[0] < 0 else '-'}{span[1]}"


def _text(longest: int, *, one_line: bool) -> GetPydanticSchema:
    def parse(text: str) -> str:
        if len(text) > longest:
            raise InputError(f"longer than the limit of {longest:,} characters")
        if one_line and not text.strip():
            raise InputError("cannot be blank")
        return " ".join(text.split()) if one_line else text

    return spelt(parse)


def listed(separator: str = ",") -> BeforeValidator:
    """Annotate a tuple that may also be written as one value, or as several parted by this pattern."""

    def split(value: Any) -> Any:
        return list(filter(None, map(str.strip, re.split(separator, value)))) if isinstance(value, str) else value

    return BeforeValidator(split, json_schema_input_type=str | list[str])


Line = Annotated[str, _text(300, one_line=True)]
Prose = Annotated[str, _text(5000, one_line=False)]
Whole = Annotated[int, spelt(spellings.parse_whole)]
# A stored number is a JSON one of any size, such as 1e-05, and no spelling that a user would be held to.
_STORED_NUMBER = BeforeValidator(lambda value: Fraction(str(value)) if type(value) in (int, float) else value)
Number = Annotated[Fraction, spelt(spellings.parse_number, spellings.json_number, keep=Fraction), _STORED_NUMBER]
Money = Annotated[Fraction, spelt(spellings.parse_money, spellings.json_number, keep=Fraction)]
Share = Annotated[Fraction, spelt(spellings.parse_share, spellings.format_share, keep=Fraction)]
Duration = Annotated[float, spelt(spellings.parse_duration, keep=float)]
Flag = Annotated[bool, spelt(spellings.parse_flag, schema={"type": ["boolean", "string"]})]
Span = Annotated[tuple[int, int], spelt(_parse_span, _dump_span, keep=tuple)]
