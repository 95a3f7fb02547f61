//! The calls that worker/entry.js makes for sockets, the alarm and the timer.

/// Gives them to an object that has a `host`, and a method `handle` for an event.
macro_rules! socket_events {
    ($object:ident) => {
        #[wasm_bindgen]
        impl $object {
            /// After a panic the constructor has rebuilt everything, but something may have been due.
            pub fn wake(&mut self) {
                self.pulse();
            }

            pub fn pulse(&mut self) {
                self.handle(Event::Pulse);
            }

            pub fn text(&mut self, socket: &bubble_room_object::Socket, text: &str) {
                if let Some(id) = self.host.sender(socket) {
                    self.handle(Event::Text(id, text));
                }
            }

            pub fn unreadable(&mut self, socket: &bubble_room_object::Socket, is_binary: bool) {
                if let Some(id) = self.host.sender(socket) {
                    self.handle(Event::Unreadable(id, Host::unreadable(is_binary)));
                }
            }

            /// When a close is what woke the object, the socket has no id here, but somebody has gone all the same.
            pub fn closed(&mut self, socket: &bubble_room_object::Socket) {
                let id = self.host.hang_up(socket).unwrap_or_default();
                self.handle(Event::Closed(id));
            }

            pub fn alarm(&mut self) {
                let heartbeats = self.host.ring();
                self.handle(Event::Alarm(&heartbeats));
            }
        }
    };
}
pub(crate) use socket_events;
