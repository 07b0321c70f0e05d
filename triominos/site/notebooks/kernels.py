"""How the kernels that run the pages are reached."""

import os
import secrets
import tempfile
from pathlib import Path

from jupyter_client.manager import AsyncKernelManager, KernelManager


def _own_socket(_manager: KernelManager) -> str:
    return str(Path(tempfile.gettempdir()) / f"kernel-{secrets.token_hex(6)}")


def keep_kernels_apart() -> None:
    """Over TCP, kernels that start together can pick the same port, and each prints a warning.

    MyST-NB and nbval have no setting for this, so it changes the process's defaults.
    """
    if os.name == "posix":
        KernelManager.transport.default_value = "ipc"
        for manager in (KernelManager, AsyncKernelManager):
            manager._ip_default = _own_socket  # type: ignore[method-assign,assignment]
    else:
        KernelManager.transport_encryption.default_value = "auto"
