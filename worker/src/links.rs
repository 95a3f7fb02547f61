//! Paths that are neither a file nor part of the API: an invitation that a chat app has bent, or a mistake.

use bubble_protocol::{ClubCode, CupCode, FoundCode};
use percent_encoding::percent_decode_str;
use worker::{Env, Request, Response, Result};

pub async fn serve(request: &Request, env: &Env) -> Result<Response> {
    let url = request.url()?;
    let address = format!("{}?{}", url.path(), url.query().unwrap_or_default());
    let address = percent_decode_str(&address).decode_utf8_lossy();
    if let Some(club) = ClubCode::in_text(&address) {
        return redirect(&format!("/?club={}", club.as_str()));
    }
    if let Some(cup) = CupCode::in_link(&address) {
        return redirect(&format!("/?cup={}", cup.as_str()));
    }
    let code = match FoundCode::in_path(&address) {
        FoundCode::Code { code } => code.to_string(),
        // The page says which character is wrong.
        FoundCode::Character { typed, .. } => typed,
        FoundCode::None => {
            let page = env.assets("ASSETS")?.fetch(url.join("/404")?, None).await?;
            return Ok(page.with_status(404));
        }
    };
    redirect(&format!("/?room={code}"))
}

fn redirect(location: &str) -> Result<Response> {
    Ok(Response::builder().with_status(302).with_header("Location", location)?.empty())
}
