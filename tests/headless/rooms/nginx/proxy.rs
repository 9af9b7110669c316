//! Real nginx, run on the configuration that is shipped, with a certificate of its own.

use std::io::{self, Write};
use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::process::{Child, Command};
use std::sync::Arc;
use std::{env, fs};

use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, ClientConnection, RootCertStore, StreamOwned};
use tempfile::TempDir;

use crate::rooms::client::{Page, Stream, dial, get};
use crate::rooms::{Client, Server, wait_until};

const CERTIFICATE_REQUEST: &str = "\
[req]
prompt = no
distinguished_name = name
x509_extensions = extensions
[name]
CN = Duilian's test
[extensions]
subjectAltName = IP:127.0.0.1
";

pub(super) struct Proxy {
    process: Child,
    address: SocketAddr,
    tls: Arc<ClientConfig>,
    _folder: TempDir,
}

impl Proxy {
    /// Gives none, and says so, on a machine without nginx.
    pub(super) fn before(servers: &[Server; 2]) -> Option<Self> {
        let Some(nginx) = find_nginx() else {
            writeln!(io::stderr(), "SKIPPED: a test with nginx, which `scripts/test` fetches").ok();
            return None;
        };
        let folder = TempDir::new().unwrap();
        let tls = make_certificate(folder.path());
        // nginx cannot pick a port, and another test may take a free one first.
        let mut tries = (0..5).filter_map(|_| start(&nginx, folder.path(), servers));
        let (process, address) = tries.next().expect("nginx does not start");
        Some(Self { process, address, tls, _folder: folder })
    }

    fn dial(&self) -> impl Stream + 'static {
        let tls = ClientConnection::new(self.tls.clone(), self.address.ip().into()).unwrap();
        StreamOwned::new(tls, dial(self.address))
    }

    pub(super) fn connect(&self, code: &str) -> Result<Client, u16> {
        Client::over(self.dial(), code, None)
    }

    pub(super) fn connect_claiming(&self, visitor: &str, code: &str) -> Client {
        Client::over(self.dial(), code, Some(visitor)).unwrap()
    }

    pub(super) fn get(&self, path: &str) -> Page {
        get(self.dial(), path)
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// The system's, or the one that `scripts/prepare.sh` has unpacked.
fn find_nginx() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").filter(|cache| !cache.is_empty()).map(PathBuf::from);
    let cache = cache.or_else(|| Some(env::home_dir()?.join(".cache"))).unwrap_or_default();
    let others = ["/usr/sbin".into(), cache.join("duilian/tools/nginx/usr/sbin")];
    let path = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&path)
        .chain(others)
        .map(|folder| folder.join("nginx"))
        .find(|file| file.is_file())
}

/// Gives what a client needs to trust it.
fn make_certificate(folder: &Path) -> Arc<ClientConfig> {
    fs::write(folder.join("request"), CERTIFICATE_REQUEST).unwrap();
    let arguments = "req -x509 -config request -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 \
                     -nodes -days 2 -keyout key.pem -out certificate.pem";
    let made = Command::new("openssl").args(arguments.split(' ')).current_dir(folder).output();
    let made = made.expect("this test needs the program openssl");
    assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
    let mut trusted = RootCertStore::empty();
    trusted.add(CertificateDer::from_pem_file(folder.join("certificate.pem")).unwrap()).unwrap();
    #[allow(deprecated, reason = "ring has no post-quantum algorithms, but is what the game uses")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let client =
        ClientConfig::builder_with_provider(provider).with_safe_default_protocol_versions();
    Arc::new(client.unwrap().with_root_certificates(trusted).with_no_client_auth())
}

/// It runs as one process, so that nothing is left once that is killed.
fn start(nginx: &Path, folder: &Path, servers: &[Server; 2]) -> Option<(Child, SocketAddr)> {
    let address = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let file = folder.join("nginx.conf");
    fs::write(&file, configuration(folder, address, servers)).unwrap();
    let mut command = Command::new(nginx);
    command.arg("-p").arg(folder).arg("-c").arg(file);
    let mut process = command.args(["-g", "daemon off; master_process off;"]).spawn().unwrap();
    let is_listening = || folder.join("nginx.pid").exists();
    wait_until(|| is_listening() || process.try_wait().unwrap().is_some());
    is_listening().then_some((process, address))
}

/// The shipped file, with the test's own addresses and paths.
fn configuration(folder: &Path, address: SocketAddr, servers: &[Server; 2]) -> String {
    let shipped = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/package/nginx.conf");
    let mut text = fs::read_to_string(shipped).unwrap();
    let folder = folder.display();
    let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        .map(|kind| format!("{kind}_temp_path {folder}/{kind};"));
    for (shipped, own) in [
        ("127.0.0.1:7878", servers[0].address.to_string()),
        ("127.0.0.1:7879", servers[1].address.to_string()),
        ("listen 443", format!("listen {address}")),
        ("listen [::]:443 ssl;", String::new()),
        ("/etc/ssl/duilian", folder.to_string()),
        ("pid /run", format!("error_log {folder}/errors; pid {folder}")),
        ("http {", format!("http {{ {}", temporary.concat())),
    ] {
        assert!(text.contains(shipped), "the configuration has no `{shipped}`");
        text = text.replace(shipped, &own);
    }
    let mut listens = text.lines().filter(|line| line.trim_start().starts_with("listen"));
    assert!(listens.all(|line| line.contains("listen 127.0.0.1:")), "{text}");
    text
}
