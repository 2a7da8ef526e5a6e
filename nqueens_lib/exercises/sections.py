"""Cut an exercise's Markdown into sections, and remember the line that each piece came from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

FENCE = re.compile(r"(`{3,}|~{3,})\s*([^`\s]*)[^`]*")
HEADING = re.compile(r"(##?)\s+(\S.*)")
LANGUAGES = {"py": "python", "python3": "python", "": "python", "c++": "cpp"}


@dataclass(frozen=True)
class Place:
    """A line of an exercise's file."""

    file: str
    line: int

    def below(self, lines: int) -> "Place":
        return Place(self.file, self.line + lines)

    def error(self, cause: str) -> ValueError:
        return ValueError(f"{self.file}, line {self.line}: {cause}")


@dataclass(frozen=True)
class Block:
    """Fenced code. Its place is that of its first line, below the fence."""

    language: str
    code: str
    place: Place


@dataclass
class Section:
    """A heading of the first or second level, and all that stands under it."""

    level: int
    heading: str
    place: Place
    lines: list[str] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)

    def block(self, *languages: str) -> Block:
        """Return the first block in one of these languages."""
        for block in self.blocks:
            if block.language in languages:
                return block
        raise self.place.error(f'"{self.heading}" needs a block that begins ```{languages[0]}')

    def only_block(self, *languages: str) -> Block:
        """Return the block of a section in which a second one would go unnoticed."""
        for extra in self.blocks[1:]:
            raise extra.place.error(f'"{self.heading}" takes one block of code, not two')
        return self.block(*languages)

    def prose(self, *, without: Block | None = None) -> str:
        """Return the section's Markdown, perhaps less one block."""
        lines = self.lines
        if without:
            fence = without.place.line - self.place.line - 2
            lines = lines[:fence] + lines[fence + without.code.count("\n") + 3 :]
        return "\n".join(lines).strip()


def sections(text: str, file: str) -> list[Section]:
    """Split at each `#` or `##` heading that is not inside a block of code."""
    found: list[Section] = []
    lines = enumerate(re.split(r"\r\n?|\n", text.lstrip("\ufeff")), start=1)
    for number, line in lines:
        place = Place(file, number)
        if heading := HEADING.fullmatch(line.rstrip()):
            found.append(Section(len(heading[1]), heading[2], place))
        elif not found:
            if line.strip():
                raise place.error("an exercise begins with its title, as in: # Count the boards")
        elif fence := FENCE.fullmatch(line):
            body = _up_to_closing(fence[1], lines, place)
            language = LANGUAGES.get(fence[2].lower(), fence[2].lower())
            found[-1].blocks.append(Block(language, "\n".join(body[:-1]), place.below(1)))
            found[-1].lines += [line, *body]
        else:
            found[-1].lines.append(line)
    if not found:
        raise Place(file, 1).error("the file is empty")
    return found


def fenced(code: str, *, language: str = "python") -> str:
    """Put code between fences that nothing in it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return f"{fence}{language}\n{code}\n{fence}"


def _up_to_closing(fence: str, lines: Iterator[tuple[int, str]], place: Place) -> list[str]:
    body = []
    for _, line in lines:
        body.append(line)
        if line.startswith(fence):
            if line.rstrip().strip(fence[0]):
                break  # the next block opens, so this one was left open
            return body
    raise place.error(f"this block of code is never closed with {fence}")
