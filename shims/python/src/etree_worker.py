"""xml.etree.ElementTree, through the target that its XMLParser builds a tree with."""

from __future__ import annotations

import io
import platform
import pyexpat
from collections import defaultdict
from functools import cached_property
from typing import Optional
from xml.etree import ElementTree

from spelling import Spelling
from wire import NOWHERE, Attribute, Category, Host, Request, Severity, Status

IDENTITY = {
    "name": "python-etree",
    "language": "Python",
    "library": {
        "version": f"{platform.python_version()} ({pyexpat.EXPAT_VERSION.replace('_', ' ')})",
        "path": ElementTree.__file__,
    },
    "profile": {"edition": 4, "namespaces": "always", "chunks": True},
}

XML_NAMESPACE = "http://www.w3.org/XML/1998/namespace"

# The qualified name and the namespace.
Name = tuple[str, Optional[str]]


class Relay:
    """Passes on what the target is told, and puts back the prefixes that ElementTree drops."""

    def __init__(self, request: Request, host: Host) -> None:
        self._request, self._host = request, host
        self._declarations: list[Attribute] = []
        # Each namespace's prefixes so far, whether or not they are still in scope.
        self._prefixes = defaultdict(set, {XML_NAMESPACE: {"xml"}})
        self._open: list[Name] = []
        self._tags = 0
        self._instructions = 0
        self._in_doctype = False
        # Text can come in millions of pieces, and a method for each would outweigh the parser.
        self._text = io.StringIO(newline="")
        self.data = self._text.write

    @cached_property
    def _spelling(self) -> Spelling:
        return Spelling(self._request.data)

    def doctype(self, name: str, public_id: str | None, system_id: str | None) -> None:
        self._host.start_doctype(NOWHERE, name, public_id, system_id)
        self._in_doctype = True

    def start_ns(self, prefix: str, uri: str) -> None:
        self._declarations.append((f"xmlns:{prefix}" if prefix else "xmlns", None, uri))
        self._prefixes[uri].add(prefix)

    def start(self, tag: str, attrib: dict[str, str]) -> None:
        self._end_doctype()
        self.flush_text()
        attributes, self._declarations = self._declarations, []
        for place, (key, value) in enumerate(attrib.items(), 1):
            attributes.append((*self._name(key, place), value))
        name = self._name(tag, 0)
        self._host.start_element(NOWHERE, *name, attributes)
        self._open.append(name)
        self._tags += 1

    def end(self, tag: str) -> None:
        self.flush_text()
        self._host.end_element(NOWHERE, *self._open.pop())

    def comment(self, text: str) -> None:
        self.flush_text()
        self._host.comment(NOWHERE, text)

    def pi(self, target: str, text: str) -> None:
        if self._in_doctype and self._instructions == self._spelling.instructions_to_doctype_end:
            self._end_doctype()
        self.flush_text()
        self._host.processing_instruction(NOWHERE, target, text)
        self._instructions += 1

    def flush_text(self) -> None:
        if self._text.tell():
            self._host.text(NOWHERE, self._text.getvalue())
            self._text.seek(0)
            self._text.truncate()

    def _end_doctype(self) -> None:
        if self._in_doctype:
            self._host.end_doctype(NOWHERE)
            self._in_doctype = False

    def _name(self, expanded: str, place: int) -> Name:
        """Takes `{uri}local`, and its place among the names in the tag."""
        if not expanded.startswith("{"):
            return expanded, None
        uri, _, local = expanded[1:].rpartition("}")
        prefixes = self._prefixes[uri]
        if len(prefixes) == 1:
            (prefix,) = prefixes
        else:
            prefix = self._spelling.prefixes[self._tags][place]
        return f"{prefix}:{local}" if prefix else local, uri


def parse(request: Request, host: Host) -> Status:
    relay = Relay(request, host)
    parser = ElementTree.XMLParser(target=relay)
    try:
        for chunk in request.chunks():
            parser.feed(chunk)
        parser.close()
    except ElementTree.ParseError as error:
        relay.flush_text()
        line, offset = error.position
        at, code = (line, offset + 1), str(error.code)
        host.diagnostic(at, Severity.FATAL, Category.WELL_FORMEDNESS, str(error), code)
        return Status.REJECTED
    except IndexError:
        why = "ElementTree gave a name that pyexpat alone does not"
        host.diagnostic(NOWHERE, Severity.ERROR, Category.OTHER, why)
        return Status.SHIM_ERROR
    except (LookupError, ValueError) as error:
        # This is how pyexpat refuses an encoding.
        host.diagnostic(NOWHERE, Severity.FATAL, Category.OTHER, str(error))
        return Status.REJECTED
    return Status.FINISHED


Host().serve(IDENTITY, parse)
