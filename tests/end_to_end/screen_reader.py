"""A private accessibility bus, and a client that knows only what is on it."""

import subprocess
from collections import deque
from pathlib import Path

from jeepney import DBusAddress, HeaderFields, MatchRule, Properties, message_bus, new_method_call
from jeepney.io.blocking import open_dbus_connection

from tests.end_to_end.desktop import eventually

LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
ACCESSIBLE = "org.a11y.atspi.Accessible"
DESKTOP = ("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class Client:
    def __init__(self, desktop):
        env, quiet = desktop.env, subprocess.DEVNULL
        env |= {"XDG_RUNTIME_DIR": str(desktop.folder), "GSETTINGS_BACKEND": "memory"}
        env.pop("AT_SPI_BUS_ADDRESS", None)
        options = {"env": env, "stderr": quiet, "text": True}
        command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
        self.processes = [subprocess.Popen(command, stdout=subprocess.PIPE, **options)]
        env["DBUS_SESSION_BUS_ADDRESS"] = self.processes[0].stdout.readline().strip()
        command = [LAUNCHER, "--launch-immediately", "--a11y=1", "--screen-reader=1"]
        self.processes.append(subprocess.Popen(command, stdout=quiet, **options))
        with open_dbus_connection(env["DBUS_SESSION_BUS_ADDRESS"]) as session:
            eventually(
                lambda: session.send_and_get_reply(message_bus.NameHasOwner("org.a11y.Bus")).body[0],
                "the bus",
            )
            ask = new_method_call(DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus"), "GetAddress")
            self.bus = open_dbus_connection(session.send_and_get_reply(ask).body[0])
        rule, self._signals = MatchRule(type="signal", interface="org.a11y.atspi.Event.Object"), deque()
        self.bus.send_and_get_reply(message_bus.AddMatch(rule))
        self.bus.filter(rule, queue=self._signals)
        self.heard, self.focused = [], None

    def call(self, node, interface, method, *arguments):
        message = new_method_call(DBusAddress(node[1], node[0], interface), method, *arguments)
        return self.bus.send_and_get_reply(message, timeout=20).body[0]

    def name(self, node, attribute="Name"):
        reply = self.bus.send_and_get_reply(
            Properties(DBusAddress(node[1], node[0], ACCESSIBLE)).get(attribute), timeout=20
        )
        return reply.body[0][1] if isinstance(reply.body[0], tuple) else ""

    def tree(self, node=DESKTOP):
        """Every node by its name. One that has just gone answers with an error's text."""
        children, found = self.call(node, ACCESSIBLE, "GetChildren"), {self.name(node): node}
        for child in children if isinstance(children, list) else ():
            found |= self.tree(child)
        return found

    def listen(self):
        self.bus.send_and_get_reply(message_bus.GetId())  # signals arrive while a reply is awaited
        while self._signals:
            signal = self._signals.popleft()
            fields = signal.header.fields
            if fields[HeaderFields.member] == "Announcement":
                self.heard.append(signal.body[3][1])
            elif signal.body[:2] == ("focused", 1):
                self.focused = (fields[HeaderFields.sender], fields[HeaderFields.path])

    def focus(self):
        self.listen()
        return self.name(self.focused) if self.focused else ""

    def next_announcement(self):
        return eventually(lambda: self.listen() or (self.heard and self.heard.pop(0)), "an announcement")

    def close(self):
        self.bus.close()
        for process in reversed(self.processes):
            process.terminate()
            process.communicate()


def is_available():
    return Path(LAUNCHER).exists()
