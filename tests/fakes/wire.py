"""Faults below HTTP, which either fake server takes in the place of an error."""

import asyncio
import threading
from dataclasses import dataclass, field

from aiohttp import web


class Drop:
    """The connection breaks before the request is carried out."""

    async def strike(self, request):
        request.transport.abort()
        raise web.HTTPBadGateway


@dataclass
class Stall:
    """The request hangs until the gate opens, and is then carried out, unless the client has given up."""

    gate: threading.Event = field(default_factory=threading.Event)
    reached: bool = False

    async def strike(self, request):
        self.reached = True
        while not self.gate.is_set():
            if request.transport is None or request.transport.is_closing():
                raise web.HTTPGatewayTimeout
            await asyncio.sleep(0.02)


async def next_error(faults, request):
    """Takes the first of the faults. Returns it if it is an error for the server to answer with."""
    fault = faults.pop(0) if faults else None
    return await fault.strike(request) if isinstance(fault, Drop | Stall) else fault
