//! From a room's invite link to the address of its socket.

use bubble_protocol::{FoundCode, PROTOCOL_VERSION, RoomCode};
use bubble_rules::plain_form;
use std::str::FromStr;
use tungstenite::http::Uri;

#[derive(Clone, Debug)]
pub struct Link {
    pub code: RoomCode,
    pub socket: Uri,
}

impl FromStr for Link {
    type Err = String;

    /// The link may be in a sentence, as the page copies it.
    fn from_str(text: &str) -> Result<Self, String> {
        const EXPECTED: &str = "expected a room's whole invite link, such as https://example.com/?room=CODE";
        let text = plain_form(text);
        let (before, rest) = text.split_once("://").ok_or(EXPECTED)?;
        let schemes = [("https", "wss"), ("http", "ws")];
        let (_, scheme) = schemes.into_iter().find(|(web, _)| before.ends_with(web)).ok_or(EXPECTED)?;
        let (host, path) = rest.split_at(rest.find(['/', '?']).ok_or(EXPECTED)?);
        let FoundCode::Code { code } = FoundCode::in_path(path) else { return Err(EXPECTED.into()) };
        let socket = format!("{scheme}://{host}/api/rooms/{code}/socket?version={PROTOCOL_VERSION}").parse();
        Ok(Self { code, socket: socket.map_err(|_| EXPECTED)? })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_leads_to_its_own_sites_socket_however_it_was_pasted() {
        let socket = |text: &str| text.parse::<Link>().ok().map(|link| link.socket.to_string());
        let wanted = |site| Some(format!("{site}/api/rooms/ACE346/socket?version=2"));
        assert_eq!(socket("http://[::1]:3001/?room=ACE346"), wanted("ws://[::1]:3001"));
        assert_eq!(socket("来玩：HTTPS://Bay.test/？room=ace346，快\r\n"), wanted("wss://bay.test"));
        for text in [
            "ACE346",
            "https://bay.test/",
            "https://bay.test/?cup=ACE34679",
            "ftp://a/ACE346",
            "http:///ACE346",
        ] {
            assert_eq!(socket(text), None, "{text}");
        }
    }
}
