"""Plays the game as a person does: through pygame's event queue, reading what is on the screen."""

import itertools
import math
import time

import pygame

from game.ui.app.input import DOUBLE_CLICK_SECONDS
from game.ui.app.loop import FRAME_SECONDS
from game.ui.main import Game

TASK_SECONDS = math.inf
"""With a limit, what a frame shows would depend on the speed of the machine."""
KEYS = [
    *("return", "space", "escape", "tab", "up", "down", "left", "right", "page up", "page down", "home", "end"),
    *("backspace", "delete", "f1", "f11", *"abcdefghijklmnopqrstuvwxyz0123456789-=/"),
]


class Window:
    """`with Window(Menu) as window:` opens the game on a scene; `first_screen` is called with the App."""

    def __init__(self, first_screen, size=(1024, 640)):
        self.app = Game(size)
        self.app.task_seconds = TASK_SECONDS
        pygame.event.clear()
        self.app.push(first_screen(self.app))
        self.frame()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.app.close()

    @property
    def screen(self):
        return self.app.screen

    @property
    def texts(self):
        """Every line of text on the screen, as it was before any ellipsis."""
        return [written.text for written in self.app.canvas.written]

    def shows(self, words):
        return words in " ".join(self.texts)

    def frame(self, seconds=FRAME_SECONDS):
        return self.app.frame(pygame.event.get(), seconds)

    def post(self, kind, **fields):
        pygame.event.post(pygame.Event(kind, **fields))

    def run_until(self, done, seconds=0.25, frames=5000):
        for _ in range(frames):
            if done():
                return
            self.frame(seconds)
            if self.app.autosave and self.app.autosave.busy:  # or all the frames could pass during one slow write
                time.sleep(0.001)
        raise AssertionError(f"stuck on {type(self.screen).__name__}: {self.texts}")

    def find(self, target):
        """The pixel for a target: a pixel, a line of text on the screen, or a widget's name."""
        if not isinstance(target, str):
            return tuple(target)
        for written in reversed(self.app.canvas.written):
            if written.text == target:
                return written.rect.center
        for widget in self.screen.form.widgets if hasattr(self.screen, "form") else ():
            if widget.name == target:
                return self.app.canvas.pixels(widget.rect).center
        raise AssertionError(f"no {target!r} on {type(self.screen).__name__}: {self.texts}")

    def point(self, target, buttons=(0, 0, 0)):
        pixel = self.find(target)
        moved = (pixel[0] - self.app.mouse[0], pixel[1] - self.app.mouse[1])
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=moved, buttons=buttons)
        self.frame()
        return pixel

    def wait_between_presses(self):
        """Makes the next press a new one and not the second of a double, without moving any animation on."""
        self.app.input.start_frame(DOUBLE_CLICK_SECONDS)

    def click(self, target, button=pygame.BUTTON_LEFT):
        pixel = self.point(target)
        self.wait_between_presses()
        self.click_again(pixel, button)

    def click_again(self, pixel, button=pygame.BUTTON_LEFT):
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button)
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frame()

    def drag(self, start, end, button=pygame.BUTTON_LEFT):
        self.wait_between_presses()
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.point(start), button=button)
        pixel = self.point(end, buttons=tuple(int(button == each) for each in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)
        self.frame()

    def wheel(self, notches):
        self.post(pygame.MOUSEWHEEL, x=0, y=notches, precise_x=0.0, precise_y=float(notches), flipped=False)
        self.frame()

    def press(self, *names, mod=0):
        """Presses keys by pygame's names: "return", "escape", "tab", "left", "a", "1"."""
        for name in names:
            self.wait_between_presses()
            self.press_again(name, mod)

    def press_again(self, name, mod=0):
        letter = " " if name == "space" else name if len(name) == 1 else ""
        fields = {"key": pygame.key.key_code(name), "mod": mod, "scancode": 0}
        self.post(pygame.KEYDOWN, **fields)
        if letter and self.app.input.text_rect and not mod & pygame.KMOD_CTRL:
            self.post(pygame.TEXTINPUT, text=letter)
        self.post(pygame.KEYUP, **fields)
        self.frame()

    def tab_to(self, name):
        """Moves the focus to a widget by the keyboard."""
        for _ in self.screen.form.widgets:
            if self.screen.form.focus == name:
                return
            self.press("tab")
        raise AssertionError(f"Tab never reaches {name!r}")

    def choose(self, name):
        """Presses a button by the keyboard."""
        self.tab_to(name)
        self.press("return")

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.frame()

    def resize(self, size):
        self.app.window.size = size
        self.frame()

    def screenshot(self, path):
        pygame.image.save(self.app.canvas.surface, path)

    def overlapping_text(self):
        """Pairs of lines that are drawn over each other. A tooltip or a toast over other text counts."""
        pairs = itertools.combinations(self.app.canvas.written, 2)
        return [(one.text, other.text) for one, other in pairs if one.rect.colliderect(other.rect)]

    def shortened_text(self):
        """The lines that end in an ellipsis for want of room."""
        return [written.text for written in self.app.canvas.written if written.shown != written.text]

    def fumble(self, random):
        """One random thing that a person could do, mostly aimed at something on the screen."""
        width, height = self.app.canvas.surface.size
        anywhere = (random.randrange(width), random.randrange(height))
        aimed = random.choice([written.rect.center for written in self.app.canvas.written] or [anywhere])
        acts = [
            (30, lambda: self.click(aimed)),
            (12, lambda: self.click(anywhere, random.choice([1, 1, 1, 2, 3]))),
            (4, lambda: self.drag(aimed, anywhere, random.choice([1, 1, 2, 3]))),
            (6, lambda: self.point(anywhere)),
            (4, lambda: self.wheel(random.choice([-3, -1, 1, 3]))),
            (25, lambda: self.press(random.choice(KEYS[:8]))),
            (12, lambda: self.press(random.choice(KEYS), mod=random.choice([0, 0, pygame.KMOD_LSHIFT]))),
            (2, lambda: self.type(random.choice(["é", "Ωж", "\x00\n", "../", "W" * 70]))),
            (4, lambda: self.frame(1.0)),
            (1, lambda: self.resize((random.randint(1024, 1400), random.randint(640, 900)))),
        ]
        random.choices([act for _, act in acts], [weight for weight, _ in acts])[0]()
