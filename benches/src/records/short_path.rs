//! The six fields of a PathRecord that libibmad has. The one field is the service level.

use bytemuck::{cast_mut, cast_ref};
use ib_mad_types::sa::{PathRecord, PathRecordWire};
use ib_mad_types::{Gid, Lid, ServiceLevel};

use super::{Contender, Contest, Derived};
use crate::work::{Group, OURS};

pub(crate) fn group() -> Group {
    let contest =
        Contest::new::<PathRecord>(PathRecord::SL.bits(), |_| {}).add::<Derived<ShortPath>>(OURS);
    #[cfg(feature = "peers")]
    let contest = crate::peers::short_path(contest);
    contest.group("The six fields of a PathRecord that libibmad has")
}

pub(crate) struct ShortPath([Gid; 2], [Lid; 2], u8, ServiceLevel);

impl Contender<64> for Derived<ShortPath> {
    type Owned = ShortPath;

    #[inline(always)]
    fn read_one(bytes: &[u8; 64]) -> u64 {
        cast_ref::<_, PathRecordWire>(bytes).sl().0.into()
    }

    #[inline(always)]
    fn read_all(bytes: &[u8; 64]) -> u64 {
        let ShortPath([dgid, sgid], [dlid, slid], numb_path, sl) = Self::unpack(bytes);
        sum!(dgid, sgid, dlid, slid, numb_path, sl)
    }

    #[inline(always)]
    fn write_one(bytes: &mut [u8; 64], value: u32) {
        cast_mut::<_, PathRecordWire>(bytes).set_sl(ServiceLevel(value as u8));
    }

    #[inline(always)]
    fn unpack(bytes: &[u8; 64]) -> ShortPath {
        let path: &PathRecordWire = cast_ref(bytes);
        let (gids, lids) = ([path.dgid(), path.sgid()], [path.dlid(), path.slid()]);
        ShortPath(gids, lids, path.numb_path(), path.sl())
    }

    #[inline(always)]
    fn build(bytes: &mut [u8; 64], path: &ShortPath) {
        let &ShortPath([dgid, sgid], [dlid, slid], numb_path, sl) = path;
        *cast_mut(bytes) = PathRecordWire::default()
            .with_dgid(dgid)
            .with_sgid(sgid)
            .with_dlid(dlid)
            .with_slid(slid)
            .with_numb_path(numb_path)
            .with_sl(sl);
    }
}
