//! A room's socket, on a thread of its own so that no move waits for it.

use std::io::{self, ErrorKind};
use std::net::{TcpStream, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};
use std::thread;
use std::time::{Duration, Instant};

use saolei_app::race::{Intent, SILENCE_MS};
use saolei_online::Problem;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use super::http::{self, CONNECT_WAIT, Failure};

/// A read gives way this often to what waits to be sent.
const READ_WAIT: Duration = Duration::from_millis(5);
const GOODBYE_WAIT: Duration = Duration::from_secs(2);
const MESSAGE_BYTES: usize = 1 << 20;

pub(super) enum Order {
    Open { after: Duration },
    Send(String),
}

pub(super) type Event = Result<Intent, Failure>;
type Stream = WebSocket<MaybeTlsStream<TcpStream>>;

pub(super) struct Socket {
    pub orders: Sender<Order>,
    /// Nothing is sent here. It closes when the thread ends.
    ended: Receiver<()>,
}

impl Socket {
    pub fn open(address: String, tell: impl Fn(Event) + Send + 'static) -> Self {
        let ((orders, inbox), (running, ended)) = (mpsc::channel(), mpsc::channel());
        let _ = orders.send(Order::Open { after: Duration::ZERO });
        thread::spawn(move || {
            let _running = running;
            // What was meant for an earlier socket is dropped. The client sends again what is missing.
            for order in &inbox {
                let Order::Open { after } = order else { continue };
                if matches!(inbox.recv_timeout(after), Err(RecvTimeoutError::Disconnected)) {
                    return;
                }
                match connect(&address) {
                    Ok(stream) => {
                        tell(Ok(Intent::Connected));
                        let _ = relay(stream, &inbox, &tell);
                    }
                    Err(failure) => tell(Err(failure)),
                }
                tell(Ok(Intent::Disconnected));
            }
        });
        Self { orders, ended }
    }

    /// Waits a moment for the server to take what has been sent.
    pub fn close(self) {
        drop(self.orders);
        let _ = self.ended.recv_timeout(GOODBYE_WAIT);
    }
}

fn connect(address: &str) -> Result<Stream, Failure> {
    let uri: Uri = address.parse().map_err(|_| Problem::NotAServer)?;
    let port = uri.port_u16().unwrap_or(if uri.scheme_str() == Some("wss") { 443 } else { 80 });
    let open = || -> io::Result<(TcpStream, TcpStream)> {
        let mut peers = format!("{}:{port}", uri.host().unwrap_or_default()).to_socket_addrs()?;
        let stream = peers.find_map(|peer| TcpStream::connect_timeout(&peer, CONNECT_WAIT).ok());
        let stream = stream.ok_or(ErrorKind::HostUnreachable)?;
        stream.set_nodelay(true)?;
        stream.set_read_timeout(Some(CONNECT_WAIT))?;
        stream.set_write_timeout(Some(CONNECT_WAIT))?;
        Ok((stream.try_clone()?, stream))
    };
    let (stream, handle) = open().map_err(|_| Problem::Unreachable)?;
    http::prepare_tls();
    let config = WebSocketConfig::default().max_message_size(Some(MESSAGE_BYTES));
    let (stream, _) = tungstenite::client_tls_with_config(uri, stream, Some(config), None)
        .map_err(|error| Failure::of_transport(&error))?;
    handle.set_read_timeout(Some(READ_WAIT)).map_err(|_| Problem::Unreachable)?;
    Ok(stream)
}

fn relay(
    mut stream: Stream,
    orders: &Receiver<Order>,
    tell: &impl Fn(Event),
) -> tungstenite::Result<()> {
    let mut heard = Instant::now();
    while heard.elapsed() < Duration::from_millis(SILENCE_MS) {
        match orders.try_recv() {
            Ok(Order::Send(text)) => stream.send(Message::text(text))?,
            Ok(Order::Open { .. }) => {}
            Err(idle) => {
                if idle == TryRecvError::Disconnected {
                    stream.close(None)?;
                }
                match stream.read() {
                    Ok(Message::Text(text)) => {
                        heard = Instant::now();
                        tell(Ok(Intent::Received(text.as_str().into())));
                    }
                    Err(tungstenite::Error::Io(error)) if is_waiting(&error) => {}
                    other => drop(other?),
                }
            }
        }
    }
    Ok(())
}

fn is_waiting(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut | ErrorKind::Interrupted)
}
