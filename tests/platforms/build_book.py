"""Builds book/ into the current folder, as Runestone would serve it to a student.

The one argument is the address of the copy of Ninefold that the book's frame shows.
PreTeXt's own command calls the network, so this applies its stylesheet directly.
"""

import re
import sys
import tarfile
from importlib.metadata import distribution
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from jinja2 import Environment
from lxml import etree, html

BOOK = Path(__file__).resolve().parent / "book"
RESOURCES = Path(distribution("pretext").locate_file("pretext/resources"))
STATIC = Path("_static")

# The address of Ninefold in the book's source.
EXAMPLE_SITE = "https://example.edu/ninefold/"

WEB_FONT = re.compile(r'@import "https:[^"]*";')

# What Runestone's server fills in for a student who has logged in.
STUDENT = {
    "course_name": "puzzles",
    "base_course": "puzzles",
    "user_id": "s1",
    "is_logged_in": "true",
}


def unpack_pretext(folder: Path) -> Path:
    """Unpacks PreTeXt into `folder`, adds what its pages load to the book, and gives its root."""
    with ZipFile(RESOURCES / "core.zip") as archive:
        archive.extractall(folder)
    [core] = folder.iterdir()
    for part in ["js", "fonts"]:
        copytree(core / part, STATIC / "pretext" / part)
    (STATIC / "pretext/css").mkdir()
    theme = (core / "css/dist/theme-default-modern.css").read_text("utf-8")
    (STATIC / "pretext/css/theme.css").write_text(WEB_FONT.sub("", theme), "utf-8")
    return core


def unpack_runestone() -> dict[str, str]:
    """Adds Runestone's client to the book, and gives the stylesheet's parameters that name it."""
    with ZipFile(RESOURCES / "rs_cache.zip") as archive:
        services = etree.fromstring(archive.read("runestone_services.xml"))
        version = services.findtext("version")
        with tarfile.open(fileobj=archive.open(f"dist-{version}.tgz"), mode="r|gz") as client:
            for file in client:
                if file.isfile() and not file.name.endswith((".gz", ".map")):
                    (STATIC / Path(file.name).name).write_bytes(client.extractfile(file).read())
    return {
        "rs-js": ":".join(services.xpath("js/item/text()")),
        "rs-css": ":".join(services.xpath("css/item/text()")),
        "rs-version": version,
    }


def write_pages(core: Path, parameters: dict[str, str], site: str) -> None:
    source = etree.parse(BOOK / "main.ptx")
    for frame in source.iter("interactive"):
        frame.set("iframe", frame.get("iframe").replace(EXAMPLE_SITE, site))
    # The stylesheets share their entities through a file.
    parser = etree.XMLParser(resolve_entities=True, no_network=True)
    transform = etree.XSLT(
        etree.parse(core / "xsl/pretext-html.xsl", parser),
        access_control=etree.XSLTAccessControl(read_network=False, write_network=False),
    )
    parameters = {**parameters, "publisher": (BOOK / "publication.ptx").as_uri()}
    transform(source, **{name: etree.XSLT.strparam(value) for name, value in parameters.items()})


def render(page: Path) -> None:
    """Fills in a page's template, and drops what it would load from other hosts."""
    templates = Environment(
        variable_start_string="~._",
        variable_end_string="_.~",
        comment_start_string="@@#",
        comment_end_string="#@@",
    )
    text = templates.from_string(page.read_text("utf-8")).render(STUDENT)
    tree = html.document_fromstring(text)
    for element in tree.xpath("//script[@src] | //link[@href] | //img[@src]"):
        if element.get("src", element.get("href")).startswith(("http:", "https:", "//")):
            element.drop_tree()
    page.write_bytes(html.tostring(tree, doctype="<!doctype html>", encoding="utf-8"))


def main(site: str) -> None:
    with TemporaryDirectory() as folder:
        write_pages(unpack_pretext(Path(folder)), unpack_runestone(), site)
    render(Path("sliding.html"))


if __name__ == "__main__":
    main(sys.argv[1])
