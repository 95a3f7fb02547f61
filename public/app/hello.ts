/** What each of this page's hellos to a room asks for. docs/makers/protocol.md says what they mean. */
export const HELLO_OPTIONS = { quickStop: true, sparse: true };
