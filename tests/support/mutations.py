"""Seeded damage to the text of a Tiled file."""

import re

_ODD_TEXTS = [
    "",
    " ",
    "0",
    "-1",
    "1",
    "0.5",
    "1e-300",
    "1e9",
    "4294967295",
    "-4e9",
    "1e999",
    "nan",
    "x",
    ".",
    "..",
    "/",
    "é" * 300,
]
_ODD_WORDS = ["unit", "wall", "hazard", "deploy", "objective", "class", "list", "int", "isometric", "base64", "map.tmx"]
_ODD_JSON = ["null", "[]", "{}", "[[]]", "[{}]", "true", "-1", "0", "1e308", '{"a": [1]}', '"\\u0000"', "9" * 30]
_ATTRIBUTES = [
    "rotation",
    "gid",
    "width",
    "height",
    "x",
    "offsetx",
    "opacity",
    "margin",
    "spacing",
    "template",
    "source",
]
_ATTRIBUTES += ["class", "infinite", "repeatx", "tintcolor", "mode", "tilerendersize", "visible", "propertytype"]
_XML_PARTS = ["<ellipse/>", "<polygon/>", '<polygon points="0,0 9,9"/>', "<text>a</text>", "<image/>", "<data/>"]
_XML_PARTS += [
    "<chunk/>",
    "<object/>",
    "<tile/>",
    "<group/>",
    "<layer/>",
    "<tileset/>",
    "<animation><frame/></animation>",
]


def mutated(text, random):
    for _ in range(random.choice((1, 1, 2, 4))):
        text = random.choice(_XML if text.lstrip().startswith("<") else _JSON)(text, random)
    return text


def _replacing(pattern, choices):
    def mutate(text, random):
        found = list(re.finditer(pattern, text))
        start, end = random.choice(found).span() if found else (0, 0)
        return text[:start] + choices(random) + text[end:]

    return mutate


def _word(random):
    return random.choice(_ODD_TEXTS + _ODD_WORDS)


def _cut(text, random):
    start = random.randrange(len(text) + 1)
    return text[:start] + text[start + random.choice((1, 20, len(text))) :]


_XML = [
    *[_replacing(r'(?<==")[^"]*', _word)] * 4,
    *[_replacing(r"(?<=\")(?=/?>)", lambda random: f' {random.choice(_ATTRIBUTES)}="{_word(random)}"')] * 4,
    _replacing(r' \w+="[^"]*"', lambda random: ""),
    _replacing(r"<[^<>]*/>", lambda random: ""),
    *[_replacing(r"(?=</)", lambda random: random.choice(_XML_PARTS))] * 2,
    _replacing(r"\d+", _word),
    _cut,
]
_JSON = [
    *[_replacing(r'(?<=: )("[^"]*"|[\w.]+|\[[^][]*]|\{[^{}]*})', lambda random: random.choice(_ODD_JSON))] * 4,
    *[_replacing(r'(?<=: )("[^"]*"|[\w.]+)', lambda random: f'"{_word(random)}"')] * 2,
    _replacing(r'"\w+"(?=:)', lambda random: f'"{random.choice(_ATTRIBUTES)}"'),
    _cut,
]
