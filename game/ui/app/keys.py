"""Names a key press the same way on every keyboard layout. No other module looks at key codes."""

import string
import sys
from typing import cast

import pygame

_SCANCODE_COUNT = 512
_HAS_NUM_LOCK = sys.platform != "darwin"
_NAMES = {
    **{ord(character): character.upper() for character in string.ascii_lowercase + string.digits + "-=+"},
    pygame.K_RETURN: "Enter",
    pygame.K_SPACE: "Space",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_F1: "F1",
    pygame.K_F11: "F11",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
}
_KEYPAD = {  # with Num Lock on, and off
    pygame.K_KP_1: ("1", "End"),
    pygame.K_KP_2: ("2", "Down"),
    pygame.K_KP_3: ("3", "PgDn"),
    pygame.K_KP_4: ("4", "Left"),
    pygame.K_KP_5: ("5", ""),
    pygame.K_KP_6: ("6", "Right"),
    pygame.K_KP_7: ("7", "Home"),
    pygame.K_KP_8: ("8", "Up"),
    pygame.K_KP_9: ("9", "PgUp"),
    pygame.K_KP_PERIOD: (".", "Del"),
}
_US_LAYOUT = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "=",
}
_MODIFIERS = {
    "Ctrl+": pygame.KMOD_CTRL | pygame.KMOD_GUI,  # Cmd on a Mac
    "Alt+": pygame.KMOD_ALT | pygame.KMOD_MODE,  # AltGr comes as either
    "Shift+": pygame.KMOD_SHIFT,
}


def key_name(event: pygame.Event) -> str:
    """Returns a name for a KEYDOWN, such as "E", "Ctrl+Z" or "Shift+Left", or "" for a key that the game never uses."""
    held, name = _held_modifiers(event), _unmodified_name(event)
    if name.isdigit() and event.key not in _KEYPAD and (signs := _number_row_signs()) is not None:
        return {"": signs.get(name, name), "Shift+": name}.get(held, held + name)
    if (held, name) == ("Shift+", "="):
        return "+"
    return name and held + name


def is_shortcut(event: pygame.Event) -> bool:
    """Returns whether a KEYDOWN is of a character with Ctrl, and without Alt: Windows gives both for AltGr."""
    return _held_modifiers(event) in ("Ctrl+", "Ctrl+Shift+") and ord(" ") < event.key <= sys.maxunicode


def is_down(event: pygame.Event) -> bool:
    """Returns whether the key of a KEYDOWN is still down."""
    return bool(pygame.key.get_pressed()[event.key])


def shift_is_down() -> bool:
    return bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)


def scancode_of(character: str) -> int:
    """Returns where the current layout has a character without Shift, or 0 if nowhere."""
    # Indexing a ScancodeWrapper is pygame's only way to SDL_GetScancodeFromKey.
    scancodes = cast("tuple[bool, ...]", tuple(range(_SCANCODE_COUNT)))
    return pygame.key.ScancodeWrapper(scancodes)[ord(character)]


def _held_modifiers(event: pygame.Event) -> str:
    return "".join(prefix for prefix, mask in _MODIFIERS.items() if event.mod & mask)


def _unmodified_name(event: pygame.Event) -> str:
    if event.key in _KEYPAD:
        digit, movement = _KEYPAD[event.key]
        return digit if event.mod & pygame.KMOD_NUM or not _HAS_NUM_LOCK else movement
    if event.key in _NAMES:
        return _NAMES[event.key]
    # A key that the layout lacks, as Russian lacks E, is where a US keyboard has it.
    character = _US_LAYOUT.get(event.scancode)
    return character.upper() if character and not scancode_of(character) else ""


def _number_row_signs() -> dict[str, str] | None:
    """Returns the digit keys that are plus or minus without Shift, or None if the layout's digits need no Shift."""
    # SDL reports digits for these keys whatever they type, so the key after 0 has to tell the layout.
    if scancode_of("=") == pygame.KSCAN_MINUS:  # Czech and Slovak
        return {"1": "+"}
    if scancode_of(")") == pygame.KSCAN_MINUS:  # French. Belgian and Mac keyboards have a minus key of their own
        return {} if scancode_of("-") else {"6": "-"}
    return None
