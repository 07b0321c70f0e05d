"""How the kernels that run the pages are started."""

from jupyter_client.manager import KernelManager


def encrypt_kernels() -> None:
    """Otherwise each one prints a warning. MyST-NB has no setting to pass this on."""
    KernelManager.transport_encryption.default_value = "auto"
