"""What ElementTree drops by design, and the protocol has no way to leave out."""

from __future__ import annotations

import pyexpat
from contextlib import suppress


class Spelling:
    """A second reading of a document by the same expat. It decides no outcome and no content."""

    def __init__(self, document: bytes) -> None:
        # For each start tag, the prefix of the element and then those of its attributes.
        self.prefixes: list[list[str]] = []
        # How many instructions come before the end of the DOCTYPE, if it has one.
        self.instructions_to_doctype_end: int | None = None
        self._instructions = 0

        parser = pyexpat.ParserCreate()
        parser.StartElementHandler = self._start
        parser.ProcessingInstructionHandler = self._instruction
        parser.EndDoctypeDeclHandler = self._end_doctype
        # ElementTree stops at the same error, if not before.
        with suppress(pyexpat.ExpatError):
            parser.Parse(document, True)

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        names = [name, *(key for key in attributes if key.partition(":")[0] != "xmlns")]
        self.prefixes.append([each.rpartition(":")[0] for each in names])

    def _instruction(self, target: str, data: str) -> None:
        self._instructions += 1

    def _end_doctype(self) -> None:
        self.instructions_to_doctype_end = self._instructions
