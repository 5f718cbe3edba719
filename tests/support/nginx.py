"""nginx on loopback, with the configuration in deploy/ and a certificate of its own making."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import free_port
from tests.support.programs import missing
from tests.support.site import PATIENCE, until

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
SHIPPED = Path(__file__).parents[2] / "deploy/nginx.conf"
NAME = "quiz.example.org"
TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx:
    def __init__(self, folder):
        if not (NGINX and shutil.which("openssl")):
            missing("needs nginx and openssl: apt-get install nginx-light openssl")
        self.folder, self.port, self.plain_port = folder, free_port(), free_port()
        self.url = f"https://{NAME}:{self.port}"
        folder.mkdir()
        self._certify()

    def ssl_context(self):
        """Returns a new context that trusts this server's certificate."""
        return ssl.create_default_context(cafile=self.folder / "fullchain.pem")

    @property
    def logs(self):
        return "".join(file.read_text() for file in self.folder.glob("*.log"))

    @contextmanager
    def before(self, site):
        (self.folder / "nginx.conf").write_text(self._configuration(site.port))
        command = [NGINX, "-p", self.folder, "-c", "nginx.conf", "-e", "error.log"]
        process = subprocess.Popen(command)
        try:
            until(lambda: process.poll() is not None or (self.folder / "nginx.pid").exists())
            assert process.poll() is None, self.logs
            yield self
        finally:
            process.terminate()
            process.wait(PATIENCE)

    def connect(self):
        return socket.create_connection(("127.0.0.1", self.port), PATIENCE)

    def _certify(self):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1 "
            f"-subj /CN={NAME} -addext subjectAltName=DNS:{NAME},IP:127.0.0.1 "
            "-keyout privkey.pem -out fullchain.pem"
        )
        subprocess.run(command.split(), cwd=self.folder, check=True, capture_output=True)

    def _configuration(self, upstream):
        """Only ports and paths are changed."""
        site = re.sub(r"listen \[::\].*", "", SHIPPED.read_text())
        for shipped, ours in {
            "127.0.0.1:8000": f"127.0.0.1:{upstream}",
            "listen 80;": f"listen 127.0.0.1:{self.plain_port};",
            "listen 443 ": f"listen 127.0.0.1:{self.port} ",
            f"/etc/letsencrypt/live/{NAME}": str(self.folder),
            "/var/log/nginx": str(self.folder),
        }.items():
            assert shipped in site
            site = site.replace(shipped, ours)
        paths = "".join(f"{each}_temp_path {each};" for each in TEMPORARY)
        alone = "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}"
        return f"{alone} http {{ access_log access.log; {paths}\n{site} }}"
