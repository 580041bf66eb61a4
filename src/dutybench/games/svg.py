"""Small pieces of SVG. Pictures use no ids and no styles, so any number can share a page."""

from html import escape

from dutybench.core.text import printable


def escaped(words: object) -> str:
    return escape(printable(str(words)).replace("\ufffe", "").replace("\uffff", ""))


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def text(words: object, x: float, y: float, **attributes: object) -> str:
    return tag("text", escaped(words), x=x, y=y, **attributes)


def _value(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else escaped(value)
