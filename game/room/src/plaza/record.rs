//! One map in the plaza, and how it is shown.

use super::Content;
use super::rows::Rows;
use crate::Millis;
use bubble_protocol::{ErrorCode, Fingerprint, MapState, PlazaMaker, PlazaMap, PlazaReply, ReportReason};

/// The maker of the shipped maps.
pub const OURS: &str = "ours";

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub id: String,
    pub content: Content,
    /// Those that lead here, the latest last: its own, as classic plays it, and those of its earlier revisions.
    pub shapes: Vec<Fingerprint>,
    pub maker: String,
    /// Kept with each map, so that a page reads no maker's row, and a new name cannot pass the operator's approval by.
    pub maker_name: String,
    pub source: Option<String>,
    pub revision: u32,
    /// For one of ours it is not above 0, and only gives their order.
    pub published_at: Millis,
    pub updated_at: Millis,
    pub plays: u32,
    pub likes: u32,
    /// Each of these three keeps it unlisted, and none lifts another.
    pub is_waiting: bool,
    pub is_hidden: bool,
    pub is_barred: bool,
    pub featured_at: Option<Millis>,
    pub reports: Vec<(ReportReason, u32)>,
    pub notes: Vec<String>,
}

impl Record {
    pub fn new(id: String, content: Content, maker: String, published_at: Millis) -> Self {
        let (shapes, maker_name, source, plays, likes, reports, notes) = Default::default();
        let (is_waiting, is_hidden, is_barred, featured_at) = Default::default();
        Self {
            id,
            content,
            shapes,
            maker,
            maker_name,
            source,
            revision: 1,
            published_at,
            updated_at: published_at,
            plays,
            likes,
            is_waiting,
            is_hidden,
            is_barred,
            featured_at,
            reports,
            notes,
        }
    }

    pub fn state(&self) -> MapState {
        match self {
            Self { is_hidden: true, .. } | Self { is_barred: true, .. } => MapState::Hidden,
            Self { is_waiting: true, .. } => MapState::Waiting,
            _ => MapState::Listed,
        }
    }

    pub fn is_listed(&self) -> bool {
        self.state() == MapState::Listed
    }

    pub fn awaits_approval(&self) -> bool {
        self.state() == MapState::Waiting
    }

    pub fn is_ours(&self) -> bool {
        self.maker == OURS
    }

    pub fn can_be_seen_by(&self, viewer: Option<&str>) -> bool {
        self.is_listed() || viewer == Some(&self.maker)
    }

    pub fn settle_reports(&mut self) {
        (self.reports, self.notes) = Default::default();
    }

    /// As it is stored, and for nobody in particular.
    pub fn plain_view(self) -> PlazaMap {
        let (is_ours, state) = (self.is_ours(), self.state());
        let Content { text, name, english_name, idea, kind, .. } = self.content;
        PlazaMap {
            id: self.id,
            text,
            name,
            english_name,
            idea,
            kind,
            maker: PlazaMaker { id: self.maker, name: self.maker_name },
            is_ours,
            is_remix: self.source.is_some(),
            is_featured: self.featured_at.is_some(),
            state,
            plays: self.plays,
            likes: self.likes,
            is_liked: false,
            is_mine: false,
            revision: self.revision,
            published_at: (!is_ours).then_some(self.published_at),
            updated_at: (!is_ours).then_some(self.updated_at),
        }
    }
}

impl Rows<'_> {
    pub fn view(&self, viewer: Option<&str>, mut record: Record) -> Result<PlazaMap, ErrorCode> {
        // The operator may have blocked a word since.
        if !record.is_ours() {
            record.content.mask(self.policy);
            record.maker_name = self.policy.masked(record.maker_name);
        }
        let is_liked =
            viewer.map(|viewer| self.visit(&record.id, viewer)).transpose()?.is_some_and(|it| it.likes);
        Ok(PlazaMap { is_liked, is_mine: viewer == Some(&record.maker), ..record.plain_view() })
    }

    pub fn view_if_seen(
        &self,
        viewer: Option<&str>,
        record: Option<Record>,
    ) -> Result<Option<Box<PlazaMap>>, ErrorCode> {
        record
            .filter(|it| it.can_be_seen_by(viewer))
            .map(|it| self.view(viewer, it).map(Box::new))
            .transpose()
    }

    /// A remix keeps only its source's id, so nothing is left to show of one that is withdrawn or hidden.
    pub fn card(&self, viewer: Option<&str>, record: Option<Record>) -> Result<PlazaReply, ErrorCode> {
        let source = record.as_ref().and_then(|record| record.source.clone());
        let Some(map) = self.view_if_seen(viewer, record)? else { return Ok(PlazaReply::Done) };
        let source = self.record(&source.unwrap_or_default())?.filter(Record::is_listed);
        Ok(PlazaReply::Card { map, source: self.view_if_seen(viewer, source)? })
    }
}
