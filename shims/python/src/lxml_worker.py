"""lxml, through the tree that its users get."""

from __future__ import annotations

import os
from pathlib import Path
from typing import Any
from urllib.parse import unquote_to_bytes, urlsplit

from lxml import etree
from wire import (
    DEFAULTS,
    NOWHERE,
    VALIDATE,
    Attribute,
    Category,
    Host,
    Refused,
    Request,
    Severity,
    Status,
)

CONFORMANCE = {
    "load_dtd": True,
    "attribute_defaults": True,
    "resolve_entities": True,
    "no_network": True,
    "collect_ids": False,
    "strip_cdata": False,
}

IDENTITY = {
    "name": "lxml",
    "language": "Python",
    "library": {
        "version": f"{etree.__version__} (libxml2 {'.'.join(map(str, etree.LIBXML_VERSION))})",
        "path": etree.__file__,
    },
    "profile": {
        "edition": 5,
        "namespaces": "always",
        "validation": True,
        "general_entities": True,
        "parameter_entities": True,
        "chunks": True,
    },
    "settings": [
        *(f"{name}={value}" for name, value in CONFORMANCE.items()),
        "dtd_validation=True when validating",
    ],
}

FILE = "file:///"
# The current folder is a temporary one that all workers share.
OWN = f"/entities-{os.getpid()}/"
COPIES = Path.cwd().as_uri() + OWN

# The tree knows an attribute by its namespace, and only XPath tells its prefix.
ATTRIBUTE_NAME = etree.XPath("name(@*[$n])")


class Resolver(etree.Resolver):
    """Gives each entity to lxml as a file.

    From a string or a stream, libxml2 misreads some entities that it reads well from a file. The
    files keep the shape of their URIs, so that it still resolves relative identifiers itself.
    """

    def __init__(self, host: Host) -> None:
        super().__init__()
        self._host = host

    def resolve(self, system_url: str | None, public_id: str | None, context: object) -> Any:
        # libxml2 may have escaped the copies' folder in another way, but not its last name.
        if system_url and OWN in system_url:
            system_url = FILE + system_url.partition(OWN)[2]
        # To return None would send libxml2 off to fetch it, so a refusal raises.
        entity = self._host.resolve(None, public_id, system_url)
        uri = COPIES + entity.uri.removeprefix(FILE)
        file = Path(os.fsdecode(unquote_to_bytes(urlsplit(uri).path)))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(entity.data)
        return self.resolve_filename(uri, context)


class Pass:
    """One parse of the document. `root` is None if lxml raised an error."""

    def __init__(self, request: Request, host: Host, **options: Any) -> None:
        if not request.flags & DEFAULTS:
            options = {**CONFORMANCE, **options}
        parser = etree.XMLParser(**options)
        if not request.flags & DEFAULTS:
            parser.resolvers.add(Resolver(host))
        self.root: etree._Element | None = None
        self.failure = ""
        self.refused = False
        try:
            if request.cuts:
                for chunk in request.chunks():
                    parser.feed(chunk)
                self.root = parser.close()
            else:
                self.root = etree.fromstring(request.data, parser, base_url=request.base)
        except (etree.XMLSyntaxError, Refused) as error:
            self.failure = str(error)
            self.refused = isinstance(error, Refused)
        self.log = list(parser.feed_error_log if request.cuts else parser.error_log)
        if any(entry.type_name == "ERR_NO_MEMORY" for entry in self.log):
            raise MemoryError(self.failure)

    def is_only_invalid(self) -> bool:
        if self.refused:
            return False
        errors = [entry for entry in self.log if entry.level_name != "WARNING"]
        return bool(errors) and all(category(it, True) == Category.VALIDITY for it in errors)

    def report(self, host: Host, validating: bool) -> None:
        for entry in self.log:
            at = max(entry.line, 0), max(entry.column, 0)
            severity = Severity[entry.level_name]
            host.diagnostic(
                at, severity, category(entry, validating), entry.message, entry.type_name
            )
        if self.root is None and all(entry.level_name == "WARNING" for entry in self.log):
            host.diagnostic(NOWHERE, Severity.FATAL, Category.OTHER, self.failure)


def category(entry: etree._LogEntry, validating: bool) -> Category:
    if entry.domain_name == "NAMESPACE":
        return Category.NAMESPACE
    # libxml2 files some validity errors under other domains.
    if entry.level_name != "FATAL" and (validating or entry.domain_name == "VALID"):
        return Category.VALIDITY
    return Category.WELL_FORMEDNESS


def split(name: str) -> tuple[str | None, str]:
    """The namespace and the local part of `{uri}local`."""
    uri, _, local = name.rpartition("}")
    return uri[1:] or None, local


def report_tree(root: etree._Element, host: Host) -> None:
    tree = root.getroottree()
    dtd = tree.docinfo.internalDTD
    if dtd is not None:
        host.start_doctype(NOWHERE, dtd.name or "", dtd.external_id, dtd.system_url)
        host.end_doctype(NOWHERE)
    attributes: list[Attribute] = []
    event: str
    node: Any
    for event, node in etree.iterwalk(tree, ("start", "end", "start-ns", "comment", "pi")):
        if event == "start-ns":
            prefix, uri = node
            attributes.append((f"xmlns:{prefix}" if prefix else "xmlns", None, uri or ""))
            continue
        at = node.sourceline or 0, 0
        if event == "comment":
            host.comment(at, node.text or "")
        elif event == "pi":
            host.processing_instruction(at, node.target, node.text or "")
        elif node.tag is etree.Entity:
            if event == "start":
                host.skipped_entity(at, node.name)
        else:
            uri, local = split(node.tag)
            qname = f"{node.prefix}:{local}" if node.prefix else local
            if event == "start":
                host.start_element(at, qname, uri, attributes + attributes_of(node))
                attributes = []
                if node.text:
                    host.text(NOWHERE, node.text)
            else:
                host.end_element(NOWHERE, qname, uri)
        if event != "start" and node.tail:
            host.text(NOWHERE, node.tail)


def attributes_of(element: etree._Element) -> list[Attribute]:
    attributes: list[Attribute] = []
    for n, (name, value) in enumerate(element.items(), 1):
        uri, local = split(name)
        attributes.append((str(ATTRIBUTE_NAME(element, n=n)) if uri else local, uri, value))
    return attributes


def parse(request: Request, host: Host) -> Status:
    validating = bool(request.flags & VALIDATE)
    judged = Pass(request, host, dtd_validation=validating)
    judged.report(host, validating)
    root = judged.root
    if root is None:
        if not (validating and judged.is_only_invalid()):
            return Status.REJECTED
        # lxml raises for an invalid document too, so its content takes a second pass.
        content = Pass(request, host, recover=True)
        root = content.root
        if root is None:
            why = f"the pass for the content of an invalid document failed: {content.failure}"
            host.diagnostic(NOWHERE, Severity.ERROR, Category.OTHER, why)
            return Status.SHIM_ERROR
    report_tree(root, host)
    return Status.FINISHED


Host().serve(IDENTITY, parse)
