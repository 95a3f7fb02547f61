// Tests use the socket of `bubble-bay check`.

export { Refusal, Socket } from "../../host/check/socket.js";
