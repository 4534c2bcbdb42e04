"""Checks values against the machine-readable Bot API specification."""

import json
import re
from dataclasses import dataclass

_SCALARS = {"Integer": (int,), "Float": (int, float), "Boolean": (bool,), "String": (str,)}


class ApiError(Exception):
    def __init__(self, description, code=400, **parameters):
        super().__init__(description)
        self.code = code
        self.description = f"Bad Request: {description}" if code == 400 else description
        self.parameters = parameters


@dataclass(frozen=True)
class Upload:
    data: bytes


class Spec:
    """Stricter than Telegram in one way: an unknown field is an error, since it is most likely a typo."""

    def __init__(self, path):
        spec = json.loads(path.read_text(encoding="utf-8"))
        self._types = spec["types"]
        self._methods = {name.lower(): method for name, method in spec["methods"].items()}

    def method_name(self, name):
        if name.lower() not in self._methods:
            raise ApiError("Not Found", 404)
        return self._methods[name.lower()]["name"]

    def parameters(self, method, raw):
        """A request's parameters, decoded and checked. In a form, all but strings and files is JSON."""
        fields = self._methods[method.lower()].get("fields", [])
        types = {field["name"]: field["types"] for field in fields}
        attached = {
            name: value.removeprefix("attach://")
            for name, value in raw.items()
            if "InputFile" in types.get(name, ()) and isinstance(value, str) and value.startswith("attach://")
        }
        values = {
            name: raw.get(attached[name]) if name in attached else _decode(value, types.get(name, ["String"]))
            for name, value in raw.items()
            if name not in attached.values()
        }
        self._check_fields(values, fields, method)
        return values

    def check_result(self, method, result):
        self.check(result, self._methods[method.lower()]["returns"], f"the result of {method}")

    def check(self, value, types, where):
        errors = []
        for name in types:
            try:
                return self._check_one(value, name, where)
            except ApiError as error:
                errors.append(error)
        raise errors[0]

    def _check_one(self, value, name, where):
        if name.startswith("Array of ") and isinstance(value, list):
            for item in value:
                self.check(item, [name.removeprefix("Array of ")], where)
        elif subtypes := self._types.get(name, {}).get("subtypes"):
            self.check(value, subtypes, where)
        elif name in self._types and name != "InputFile" and isinstance(value, dict):
            self._check_fields(value, self._types[name].get("fields", []), where)
        elif type(value) not in (_SCALARS | {"InputFile": (Upload,)}).get(name, ()):
            raise ApiError(f"{where} must be of type {name}")

    def _check_fields(self, values, fields, where):
        if unknown := values.keys() - {field["name"] for field in fields}:
            raise ApiError(f"{where} has no field {min(unknown)}")
        for field in fields:
            if field["name"] in values:
                self.check(values[field["name"]], field["types"], f"{where}.{field['name']}")
                _check_stated_length(values[field["name"]], field, where)
            elif field["required"]:
                raise ApiError(f"{where}.{field['name']} is required")


def _decode(value, types):
    if not isinstance(value, str) or set(types) <= {"String", "InputFile"}:
        return value
    try:
        return json.loads(value)
    except ValueError:
        return value


def _check_stated_length(value, field, where):
    """The specification gives lengths in prose, as in "1-64 bytes"."""
    stated = re.search(r"(\d+)-(\d+) (characters|bytes)", field["description"])
    if stated and isinstance(value, str):
        length = len(value.encode()) if stated[3] == "bytes" else utf16_length(value)
        if not int(stated[1]) <= length <= int(stated[2]):
            raise ApiError(f"{where}.{field['name']} must have {stated[0]}")


def utf16_length(text):
    return len(text.encode("utf-16-le")) // 2
