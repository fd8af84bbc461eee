"""List the public Rust items in rustdoc's pages, or check that a release's are all still there.

python3 items.py target/doc              prints them
python3 items.py target/doc items.txt    fails if a line of that list is gone
"""

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CRATES = ["posname", "posname_core"]
# Traits that are unstable or that no program can name.
UNNAMEABLE = re.compile(r"\b(Freeze|UnsafeUnpin|StructuralPartialEq|TrivialClone)\b")


def text(markup: str) -> str:
    markup = re.sub(r"<summary.*?</summary>", "", markup, flags=re.S)
    # An enum that gains a `repr` shows the numbers that its variants always had.
    markup = re.sub(r"#\[repr\(u8\)\]| = \d+(?=,|$)", "", markup)
    words = html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div"))).split()
    return re.sub(r"([(<]) |,? ([)>])", r"\1\2", " ".join(words))


def signatures(markup: str) -> list[str]:
    """A signature without the names of its parameters. A `const fn` also stands for a plain one."""
    line = text(markup)
    if " fn " in f" {line}":
        line = re.sub(r"(?<=[(,]) ?(?:mut )?[a-z_]\w*: ", "", line)
    return [line, line.replace("const fn", "fn")]


def declaration(page: str) -> list[str]:
    """A type that may grow is held to its name here, and to its members below."""
    found = re.search(r'<pre class="rust item-decl"><code>(.*?)</code></pre>', page, re.S)
    if not found:
        return []
    lines = signatures(found[1])
    if "#[non_exhaustive]" in lines[0] or "private fields" in lines[0]:
        return [re.split(r" ?[{(]", lines[0])[0]]
    return [line.split(" = ")[0] if line.startswith("pub const") else line for line in lines]


def members(page: str) -> Iterator[str]:
    page = page.split('id="blanket-implementations"')[0]
    kinds = "structfield|variant|impl|associatedconstant|associatedtype"
    for header in re.findall(
        rf'id="(?:{kinds})[.-].*?<(?:code|h[34][^>]*)>(.*?)</(?:code|h)', page
    ):
        line = (
            text(header).split(" = ")[0] if text(header).startswith("pub const") else text(header)
        )
        if not UNNAMEABLE.search(line) and not line.startswith("impl !"):
            yield line
    for header in re.findall(r'<h4 class="code-header">(pub .*?)</h4>', page, re.S):
        if " fn " in header:
            yield from signatures(header)


def items(docs: Path) -> set[str]:
    found = set()
    for crate in CRATES:
        for file in (docs / crate).rglob("*.*.html"):
            page = file.read_text()
            path = "::".join([*file.relative_to(docs).parent.parts, file.name.split(".")[1]])
            if 'http-equiv="refresh"' not in page:
                found.update(f"{path}: {line}" for line in [*declaration(page), *members(page)])
    return found


def main() -> int:
    present = items(Path(sys.argv[1]))
    if len(sys.argv) == 2:
        # The host shows the core's items once more, and one line is enough to hold each of those.
        in_core = {line.replace("_core", "", 1) for line in present if line.startswith("posname_c")}
        shown_once = (line for line in present if line not in in_core or is_declaration(line))
        print(*sorted(shown_once), sep="\n")
        return 0
    released = Path(sys.argv[2]).read_text().splitlines()
    gone = [line for line in released if line not in present]
    for line in gone:
        print(f"a released item is gone or changed: {line}", file=sys.stderr)
    print(f"Rust items: {len(released) - len(gone)} of the release's {len(released)} are there")
    return 1 if gone or not released else 0


def is_declaration(line: str) -> bool:
    path, item = line.split(": ", 1)
    return bool(re.search(rf"\b(struct|enum|fn|const|type) {path.rsplit('::')[-1]}\b", item))


if __name__ == "__main__":
    sys.exit(main())
