//! A lobby's dealings with the site: it reports what has changed, and keeps the latest news.

use super::Lobby;
use crate::site::{LEAST_REST_MS, LOBBY_RENEW_MS, Overview};
use crate::{Effect, LobbyReport, Millis, SiteNews, SiteState};
use bubble_protocol::{LobbyMessage, Usage, encode};

/// The row of the news. No room has such a code.
pub const NEWS_KEY: &str = "site-news";
/// Of its rooms, for the other lobbies to show.
const SHARED_ROOMS: usize = 20;

#[derive(Debug, Default)]
pub struct SiteLink {
    /// None while the lobby is empty, since the site then tells it nothing.
    pub news: Option<SiteNews>,
    /// What rooms and meters have told, and the site has not heard.
    pub spent: Usage,
    pub report_at: Option<Millis>,
    /// The last overview, and its revision. After waking it is not known.
    reported: Option<(Overview, Millis)>,
}

impl Lobby {
    pub(super) fn site_state(&self) -> Option<&SiteState> {
        self.site.news.as_ref().map(|news| &news.state)
    }

    pub(super) fn follow(&mut self, news: SiteNews, now: Millis) {
        if self.site.news.as_ref().is_some_and(|known| known.revision > news.revision) {
            return;
        }
        let old = self.site.news.take().unwrap_or_default();
        if (&news.state.notice, news.state.notice_at) != (&old.state.notice, old.state.notice_at)
            && news.state.notice.as_ref().or(old.state.notice.as_ref()).is_some()
        {
            let named = self.visitors.iter().filter(|visitor| visitor.name.is_some());
            self.out.send(named.map(|it| it.id), &LobbyMessage::Notice { text: news.state.notice.clone() });
        }
        if news.elsewhere != old.elsewhere {
            self.push_soon(now);
        }
        if !self.is_empty() {
            if old.revision == 0 || !news.says_the_same_as(&old) {
                self.out.push(Effect::Save { key: NEWS_KEY.into(), value: encode(&news), confirmed: false });
            }
            self.site.news = Some(news);
        }
    }

    /// Reports a change at once, unless the last report was too lately.
    pub(super) fn report_to_the_site(&mut self, now: Millis) {
        let rest = self.site.news.as_ref().map_or(LEAST_REST_MS, |news| news.rest);
        let last = self.site.reported.as_ref().map_or(Millis::MIN, |&(_, at)| at);
        self.site.report_at = Some(last + rest).filter(|&at| now < at);
        if self.site.report_at.is_some() {
            return;
        }
        let overview = self.overview(now);
        let is_known = match &self.site.reported {
            Some((old, _)) => *old == overview && (self.is_empty() || now < last + LOBBY_RENEW_MS),
            None => self.site.news.is_none() && overview == Overview::default(),
        };
        if !is_known || self.site.spent != Usage::default() {
            self.site.reported = Some((overview.clone(), now));
            let spent = std::mem::take(&mut self.site.spent);
            self.out.push(Effect::TellSite(Box::new(LobbyReport {
                id: self.id,
                revision: now,
                overview,
                spent,
            })));
        }
    }

    fn overview(&self, now: Millis) -> Overview {
        Overview {
            list: self.own_list(SHARED_ROOMS, now),
            listed: self.directory.listed(),
            visitors: self.visitors.iter().filter(|visitor| visitor.name.is_some()).count(),
            crowd: self.directory.crowd(),
            open: self.directory.least_open_rules(),
        }
    }
}
