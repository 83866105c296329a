//! Passes on what the readers find, after reassembling RMPP transfers.

use ib_mad_types::MadView;
use ib_mad_types::common::Mad;
use ib_mad_types::ib_layout::IbLayout;

use super::consumer::{Consumer, Options};
use super::header::{self, BASE_VERSION};
use super::origin::{Origin, Position};
use super::packet::Datagram;
use super::problem::Problem;
use super::shifted;
use super::transfers::Transfers;

pub(super) struct Findings<'a> {
    pub(super) options: Options,
    /// Frames seen, whatever they held.
    pub(super) frames: u64,
    consumer: &'a mut dyn Consumer,
    transfers: Transfers,
    /// Something was found, or a report says why nothing could be.
    accounted_for: bool,
}

impl<'a> Findings<'a> {
    pub(super) fn new(options: Options, consumer: &'a mut dyn Consumer) -> Self {
        Self {
            options,
            frames: 0,
            consumer,
            transfers: Transfers::default(),
            accounted_for: false,
        }
    }

    /// A whole MAD, which may be a segment of a longer message.
    pub(super) fn mad(&mut self, origin: &Origin<'static>, bytes: &[u8]) {
        self.accounted_for = true;
        if self.options.keep_segments {
            self.consumer.found(origin, bytes);
        } else {
            self.transfers.accept(origin, bytes, self.consumer);
        }
    }

    /// Bytes to print as they are.
    pub(super) fn record(&mut self, place: Position, bytes: &[u8]) {
        self.accounted_for = true;
        self.consumer.found(&Origin::at(place), bytes);
    }

    /// What a packet to a management queue pair carried.
    pub(super) fn datagram(&mut self, mut origin: Origin<'static>, datagram: &Datagram) {
        origin.route = Some(datagram.route);
        match datagram.payload {
            [version, ..] if *version != BASE_VERSION => {
                self.report(origin.place, Problem::BaseVersion(*version));
            }
            bytes if bytes.len() == Mad::SIZE => self.mad(&origin, bytes),
            bytes => self.damaged(&origin, bytes, Problem::Length { len: bytes.len() }),
        }
    }

    /// Bytes of the wrong length, whose fields are in their places as far as they go.
    pub(super) fn damaged(&mut self, origin: &Origin, bytes: &[u8], problem: Problem) {
        self.accounted_for = true;
        if self.options.keep_damaged {
            self.consumer.found(origin, bytes);
        }
        self.report(origin.place, problem);
    }

    /// Bytes of the wrong length, whose fields may be in the wrong places.
    pub(super) fn shifted(&mut self, place: Position, bytes: &[u8], problem: Problem) {
        self.accounted_for = true;
        if self.options.keep_damaged {
            self.record_up_to_key(place, bytes);
        }
        self.report(place, problem);
    }

    /// A message of the wrong length. If it `may_be_shifted`, nothing tells how far a key has moved.
    pub(super) fn unaligned(
        &mut self,
        origin: &Origin,
        bytes: &[u8],
        may_be_shifted: bool,
        problem: Problem,
    ) {
        if may_be_shifted && self.options.keep_damaged && self.consumer.hides_keys() {
            self.explain(origin.place, problem);
            self.report(origin.place, Problem::KeyWithheld { len: 0 });
        } else {
            self.damaged(origin, bytes, problem);
        }
    }

    /// A MAD that cannot end where its bytes do. It `may_be_shifted` if rows may have been lost.
    pub(super) fn incomplete(&mut self, place: Position, mad: &[u8], may_be_shifted: bool) {
        let len = mad.len();
        if header::has_free_length(mad) && MadView::parse(mad).is_ok() {
            if may_be_shifted {
                self.record_up_to_key(place, mad);
            } else {
                self.record(place, mad);
            }
            self.report(place, Problem::CutRecord { len });
        } else if may_be_shifted {
            self.shifted(place, mad, Problem::Length { len });
        } else {
            self.damaged(&Origin::at(place), mad, Problem::Length { len });
        }
    }

    /// Bytes to print whose fields may be in the wrong places.
    pub(super) fn record_up_to_key(&mut self, place: Position, bytes: &[u8]) {
        let key = match self.options.layout {
            _ if !self.consumer.hides_keys() => None,
            Some(layout) => shifted::first_in_record(layout, bytes),
            None => shifted::first_in_mad(bytes),
        };
        self.record(place, &bytes[..key.unwrap_or(bytes.len())]);
        if let Some(len) = key {
            self.report(place, Problem::KeyWithheld { len });
        }
    }

    pub(super) fn hides_keys(&self) -> bool {
        self.consumer.hides_keys()
    }

    pub(super) fn report(&mut self, place: Position, problem: Problem) {
        self.consumer.problem(Some(place), &problem);
    }

    /// Reports what stands in the place of a MAD, which is reason enough if none is found.
    pub(super) fn explain(&mut self, place: Position, problem: Problem) {
        self.accounted_for = true;
        self.report(place, problem);
    }

    /// Reports why the input as a whole cannot be read.
    pub(super) fn report_input(&mut self, problem: Problem) {
        self.accounted_for = true;
        self.consumer.problem(None, &problem);
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.accounted_for
    }

    pub(super) fn finish(mut self) {
        self.transfers.finish(self.consumer);
        if self.is_empty() {
            let frames = self.frames;
            self.report_input(match self.options.layout {
                Some(layout) => Problem::NoRecord {
                    layout: layout.name(),
                },
                None => Problem::NoMad { frames },
            });
        }
    }
}
