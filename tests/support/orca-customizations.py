"""Orca loads this at its start. It prints what Orca says, and <focus> where the focus has moved."""

import logging
import re

import pyatspi
from gi.repository import Atspi, GLib
from orca import orca_state, settings

settings.enableKeyEcho = False
settings.speechServerFactory = None

phrases = []


class SpeechHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        phrases.append(re.search("'(.*)'", record.getMessage(), re.DOTALL)[1].strip())


def note_focus(event: Atspi.Event) -> None:
    if event.detail1:
        phrases.append("<focus>")


def refresh_state(event: Atspi.Event) -> None:
    """Chromium reports a text field's caret before its focus. On any page, Orca would enter the
    field in silence if a busy bus delayed the second event and the cache said "not focused"."""
    event.source.clearCache()


def print_phrases() -> bool:
    live_regions = getattr(orca_state.activeScript, "liveRegionManager", None)
    if phrases and not (live_regions and live_regions.msg_queue):
        print(*phrases, flush=True)
        phrases.clear()
    return GLib.SOURCE_CONTINUE


logging.getLogger("speech").addHandler(SpeechHandler())
pyatspi.Registry.registerEventListener(note_focus, "object:state-changed:focused")
pyatspi.Registry.registerEventListener(refresh_state, "object:text-caret-moved")
# With this priority, a line comes only once Orca has dealt with every event that it has received.
GLib.timeout_add(10, print_phrases, priority=GLib.PRIORITY_LOW)
