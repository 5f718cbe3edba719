"""What every request passes first, be it for a page, a static file, a game's route or a socket."""

from dilim.gate.bodies import limiting_bodies
from dilim.gate.exchange import Application
from dilim.gate.hosts import checking_hosts
from dilim.gate.proxy import behind_proxies
from dilim.gate.traffic import logging_traffic


def guarded(application: Application) -> Application:
    inner = logging_traffic(checking_hosts(limiting_bodies(application)))
    return behind_proxies(inner)
