"""A worker's end of the line to its supervisor."""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from dilim.serving.server import Server

PULSE_SECONDS = 0.5


class Supervised(Server):
    """It listens nowhere: its connections come down the line."""

    def __init__(self, line: socket.socket) -> None:
        super().__init__(on_ready=self._report)
        self._line = line
        self._adoptions: set[asyncio.Task[None]] = set()

    def _report(self) -> None:
        self._line.setblocking(False)
        asyncio.get_running_loop().add_reader(self._line, self._receive)
        self._pulse()

    def _pulse(self) -> None:
        asyncio.get_running_loop().call_later(PULSE_SECONDS, self._pulse)
        with suppress(OSError):  # the supervisor is gone, as `_receive` is about to hear
            self._line.send(b".")

    def _receive(self) -> None:
        while not self.should_exit:
            try:
                said, files, *_ = socket.recv_fds(self._line, 1, 1)
            except BlockingIOError:
                return
            except ConnectionError:
                said, files = b"", []
            for file in files:
                adoption = asyncio.create_task(self._adopt(socket.socket(fileno=file)))
                self._adoptions.add(adoption)
                adoption.add_done_callback(self._adoptions.discard)
            self.should_exit |= not said
        self.stop_accepting()

    async def _adopt(self, connection: socket.socket) -> None:
        connection.set_inheritable(False)
        try:
            await asyncio.get_running_loop().connect_accepted_socket(self._protocol, connection)
        except OSError:
            connection.close()

    def _protocol(self) -> asyncio.Protocol:
        kind: Any = self.config.http_protocol_class
        protocol: asyncio.Protocol = kind(self.config, self.server_state, self.lifespan.state)
        return protocol

    def stop_accepting(self) -> None:
        if self._line.fileno() >= 0:
            asyncio.get_running_loop().remove_reader(self._line)
            self._line.close()
