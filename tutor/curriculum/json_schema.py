"""The curriculum's JSON Schema, for editors."""

import json

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from tutor.curriculum.schema import Curriculum


class _AsEditorsReadYaml(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        """To an editor, `answer: 1.50` is a number and `answer: true` a boolean. To the tutor both are text."""
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def json_schema() -> str:
    schema = Curriculum.model_json_schema(schema_generator=_AsEditorsReadYaml)
    return json.dumps({"$schema": _AsEditorsReadYaml.schema_dialect} | schema, indent=2) + "\n"
