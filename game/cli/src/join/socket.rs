//! A room's WebSocket, with its heartbeat. A read waits only as long as it is told to.

use bubble_protocol::{ErrorCode, PING, PONG, read};
use serde::Deserialize;
use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::time::{Duration, Instant};
use tungstenite::http::Uri;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

/// For connecting, and for each write.
const TIMEOUT: Duration = Duration::from_secs(10);
const HEARTBEAT: Duration = Duration::from_secs(20);

/// Why there is no connection.
pub enum Break {
    Refused(ErrorCode),
    Lost(String),
}

#[derive(Deserialize)]
struct HttpError {
    error: ErrorCode,
}

impl From<Error> for Break {
    fn from(error: Error) -> Self {
        let body = if let Error::Http(response) = &error { response.body().as_deref() } else { None };
        match read(&String::from_utf8_lossy(body.unwrap_or_default())) {
            Ok(HttpError { error }) => Self::Refused(error),
            Err(_) => Self::Lost(error.to_string()),
        }
    }
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Lost(error.to_string())
    }
}

pub struct Socket {
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    /// The same connection, for its timeouts.
    stream: TcpStream,
    pinged_at: Instant,
    has_heard_since: bool,
}

impl Socket {
    pub fn open(address: &Uri) -> Result<Self, Break> {
        let host = address.host().unwrap_or_default().trim_matches(['[', ']']);
        let port = address.port_u16().unwrap_or(if address.scheme_str() == Some("wss") { 443 } else { 80 });
        let mut stream = Err(io::Error::from(ErrorKind::HostUnreachable));
        for address in (host, port).to_socket_addrs()? {
            stream = stream.or_else(|_| TcpStream::connect_timeout(&address, TIMEOUT));
        }
        let stream = stream?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(TIMEOUT))?;
        stream.set_write_timeout(Some(TIMEOUT))?;
        let (socket, _) =
            tungstenite::client_tls(address, stream.try_clone()?).map_err(|error| match error {
                HandshakeError::Failure(error) => error.into(),
                HandshakeError::Interrupted(_) => Break::Lost("the server does not answer".into()),
            })?;
        Ok(Self { socket, stream, pinged_at: Instant::now(), has_heard_since: true })
    }

    pub fn send(&mut self, text: &str) -> Result<(), Break> {
        Ok(self.socket.send(Message::text(text))?)
    }

    /// None if no message comes within `wait`.
    pub fn receive(&mut self, wait: Duration) -> Result<Option<String>, Break> {
        self.beat()?;
        self.stream.set_read_timeout(Some(wait))?;
        let is_only_quiet =
            |kind| matches!(kind, ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted);
        let message = match self.socket.read() {
            Err(Error::Io(error)) if is_only_quiet(error.kind()) => return Ok(None),
            message => message?,
        };
        self.has_heard_since = true;
        match message {
            Message::Text(text) if text != PONG => Ok(Some(text.as_str().into())),
            Message::Close(frame) => {
                let code = frame.and_then(|frame| bubble_protocol::from_word(&frame.reason).ok());
                Err(code.map_or_else(|| Break::Lost("the server closed it".into()), Break::Refused))
            }
            _ => Ok(None),
        }
    }

    fn beat(&mut self) -> Result<(), Break> {
        if self.pinged_at.elapsed() < HEARTBEAT {
            return Ok(());
        }
        if !std::mem::take(&mut self.has_heard_since) {
            return Err(Break::Lost("the server has fallen silent".into()));
        }
        self.pinged_at = Instant::now();
        self.send(PING)
    }
}
