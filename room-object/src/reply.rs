//! The API's responses. public/_headers covers only static files, so these carry their own headers.

use bubble_protocol::ErrorCode;
use serde::Serialize;
use worker::{Response, Result};

pub fn json(status: u16, body: &impl Serialize) -> Result<Response> {
    Response::builder()
        .with_status(status)
        .with_header("Cache-Control", "no-store")?
        .with_header("Content-Security-Policy", "default-src 'none'; frame-ancestors 'none'")?
        .with_header("Referrer-Policy", "no-referrer")?
        .with_header("X-Content-Type-Options", "nosniff")?
        .from_json(body)
}

/// Every client knows the `error`. A newer code is given beside it.
pub fn refusal(code: ErrorCode) -> Result<Response> {
    let mut body = serde_json::json!({ "error": code.in_version_1() });
    if code != code.in_version_1() {
        body["reason"] = code.word().into();
    }
    json(code.http_status(), &body)
}
