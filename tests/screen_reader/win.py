"""Wins a level of each game with nothing but what the accessibility bus tells.

scripts/test-screen-reader runs it on a screen and a session bus of its own.
"""

import re
import subprocess
import sys
import time

from gi.repository import GLib

PLACE = r"row \d+, column \d+"
announcements = []


def until(what, find):
    """Waits until `find` gives something, and gives that."""
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := find():
                return found
        except GLib.Error:
            pass  # A node went while it was being read.
        time.sleep(0.05)
    sys.exit(f"Waited in vain for {what}. The last words were {announcements[-3:]}")


def nodes(parent):
    for child in parent:
        if child is not None:
            yield child
            yield from nodes(child)


def buttons(pattern):
    everything = nodes(pyatspi.Registry.getDesktop(0))
    return [node for node in everything if node.getRole() == pyatspi.ROLE_PUSH_BUTTON and re.search(pattern, node.name)]


def button(pattern):
    return until(f"a button like {pattern}", lambda: buttons(pattern))[0]


def press(pattern):
    button(pattern).queryAction().doAction(0)


def heard_after(deed, pattern):
    """Does something, and gives the first announcement after it that fits `pattern`."""
    before = len(announcements)
    deed()
    return until(pattern, lambda: next((words for words in announcements[before:] if re.search(pattern, words)), None))


def cell(place):
    return rf"{place}(, picked)?$"


def what_is_near(place):
    button(cell(place)).queryComponent().grabFocus()
    until("the focus", lambda: button(cell(place)).getState().contains(pyatspi.STATE_FOCUSED))
    return heard_after(lambda: press("^Read out"), "pairs with|reaches no|Swap .* with|No swap")


def play(first, second):
    press(cell(first))
    until("the pick", lambda: buttons(f"{first}, picked"))
    said = heard_after(lambda: press(cell(second)), "Played")
    print("  ", said.splitlines()[0])
    return said


def places():
    return [re.search(PLACE, node.name)[0] for node in buttons(PLACE) if not node.name.startswith("empty")]


def link_one_pair():
    for place in places():
        if pair := re.search(f"pairs with .*? at ({PLACE})", what_is_near(place)):
            return play(place, pair[1])
    return heard_after(lambda: press("^Shuffle"), "shuffled")


def swap_two_gems():
    for place in reversed(places()):
        if swap := re.search(f"Swap .*? at ({PLACE}) with .*? at ({PLACE})", what_is_near(place)):
            return play(swap[1], swap[2])
    sys.exit("No swap was offered")


def win(game, move, last_move):
    print(game)
    print("  ", heard_after(lambda: press(f"^Play, {game}"), "Goal").replace("\n", " / "))
    start = len(announcements)
    while not re.search(last_move, move()):
        pass
    result = until("the result", lambda: [words for words in announcements[start:] if "Well played" in words])
    print("  ", result[0].replace("\n", " / "))
    press("^Levels$")
    button("^Rewards$")
    press("^Back$")


launcher = subprocess.Popen(["/usr/libexec/at-spi-bus-launcher", "--launch-immediately"], stderr=subprocess.DEVNULL)
# AccessKit tells where the focus is only while the window has it, which takes a window manager.
manager = subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)
game = subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL)
try:
    # The game is at rest by the time that the screen reader starts, and must wake for it.
    time.sleep(8)
    subprocess.run(
        "gdbus call --session --dest org.a11y.Bus --object-path /org/a11y/bus --method "
        "org.freedesktop.DBus.Properties.Set org.a11y.Status ScreenReaderEnabled <true>".split(),
        check=True,
        stdout=subprocess.DEVNULL,
    )
    # It joins the bus as it is imported.
    import pyatspi

    pyatspi.Registry.registerEventListener(lambda event: announcements.append(event.any_data), "object:announcement")
    win("Link Two", link_one_pair, "0 pairs left")
    win("Swap Three", swap_two_gems, "Score: done")
finally:
    for process in (game, manager, launcher):
        process.terminate()
