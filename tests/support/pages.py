"""Reading a report's HTML as text."""

import html
import re
from xml.etree import ElementTree


def text_of(markup):
    return " ".join(
        html.unescape(re.sub(r"<style.*?</style>|<[^>]+>", " ", markup, flags=re.S)).split()
    )


def verdict(page, agent):
    cards = re.findall(r'<article class="verdict">.*?</article>', page, re.S)
    [card] = [card for card in map(text_of, cards) if card.startswith(f"{agent} ")]
    return card


def section(page, name):
    return text_of(re.search(rf'<section id="{name}".*?</section>', page, re.S)[0])


def charts_in(page):
    found = re.findall(r'<div id="([\w-]+)">.*?(<svg.*?</svg>)', page, re.S)
    return {name: list(ElementTree.fromstring(svg).itertext()) for name, svg in found}
