"""Where the table listens, and where phones can find it."""

import socket
from ipaddress import IPv4Address

from szilank.errors import InputError, Message

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8642


def addresses() -> list[str]:
    """This machine's IPv4 addresses on its networks, the likeliest home network first."""
    import ifaddr

    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    ips = (IPv4Address(ip) for ip in found if isinstance(ip, str))
    usable = [str(ip) for ip in ips if not (ip.is_loopback or ip.is_link_local)]
    # 172.x is most often a container's bridge.
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def listen(port: int | None, lan: bool) -> socket.socket:
    """Without a port, the usual one or else any that is free."""
    try:
        listener = socket.create_server(
            ("" if lan else LOOPBACK, USUAL_PORT if port is None else port)
        )
    except OSError as error:
        if port is None:
            return listen(0, lan)
        message = Message("Port {n} cannot be used. Choose another with --port.", n=port)
        raise InputError(message) from error
    # Accepted connections inherit this; without it a reply can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
