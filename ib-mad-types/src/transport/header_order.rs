//! Which extended headers follow the BTH of each opcode.

use ib_layout::IbLayout;

use super::Opcode;

macro_rules! extended_headers {
    ($($name:ident),*) => {
        /// A header that can lie between a [`Bth`](super::Bth) and the payload.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum ExtendedHeader {$(
            #[doc = concat!("[`", stringify!($name), "`](super::", stringify!($name), ").")]
            $name,
        )*}

        impl ExtendedHeader {
            /// Its size in bytes.
            pub const fn size(self) -> usize {
                match self {
                    $(Self::$name => super::$name::SIZE,)*
                }
            }
        }
    };
}

extended_headers! { Rdeth, Deth, Xrceth, Feth, Reth, AtomicEth, Aeth, AtomicAckEth, ImmDt, Ieth }

impl Opcode {
    /// The headers between the BTH and the payload, in order, or `None` if they are not known.
    ///
    /// They are those of Linux's software RoCE driver, with XRC from the patches proposed for it.
    /// Neither it nor tshark has those of [`RD_RESYNC`](Self::RD_RESYNC) and
    /// [`RD_FLUSH`](Self::RD_FLUSH). The 8 bytes of an atomic write count as payload, and so does
    /// whatever follows the BTH of a congestion notification.
    ///
    /// ```
    /// use ib_mad_types::transport::{ExtendedHeader, Opcode};
    ///
    /// let write = Opcode::RC_RDMA_WRITE_ONLY_WITH_IMMEDIATE;
    /// assert_eq!(write.extended_headers(), Some(&[ExtendedHeader::Reth, ExtendedHeader::ImmDt][..]));
    /// assert_eq!(write.extended_headers_size(), Some(20));
    /// assert_eq!(Opcode(0xff).extended_headers(), None);
    /// ```
    pub const fn extended_headers(self) -> Option<&'static [ExtendedHeader]> {
        macro_rules! table {
            ($([$($header:ident),*] after $($opcode:ident)*;)*) => {
                match self {
                    $($(Self::$opcode)|* => Some(&[$(ExtendedHeader::$header),*]),)*
                    _ => None,
                }
            };
        }
        table! {
            [] after
                RC_SEND_FIRST RC_SEND_MIDDLE RC_SEND_LAST RC_SEND_ONLY
                RC_RDMA_WRITE_MIDDLE RC_RDMA_WRITE_LAST RC_RDMA_READ_RESPONSE_MIDDLE
                UC_SEND_FIRST UC_SEND_MIDDLE UC_SEND_LAST UC_SEND_ONLY
                UC_RDMA_WRITE_MIDDLE UC_RDMA_WRITE_LAST
                XRC_RDMA_READ_RESPONSE_MIDDLE CNP ROCE_CNP;
            [ImmDt] after
                RC_SEND_LAST_WITH_IMMEDIATE RC_SEND_ONLY_WITH_IMMEDIATE RC_RDMA_WRITE_LAST_WITH_IMMEDIATE
                UC_SEND_LAST_WITH_IMMEDIATE UC_SEND_ONLY_WITH_IMMEDIATE UC_RDMA_WRITE_LAST_WITH_IMMEDIATE;
            [Reth] after
                RC_RDMA_WRITE_FIRST RC_RDMA_WRITE_ONLY RC_RDMA_READ_REQUEST RC_ATOMIC_WRITE
                UC_RDMA_WRITE_FIRST UC_RDMA_WRITE_ONLY;
            [Reth, ImmDt] after RC_RDMA_WRITE_ONLY_WITH_IMMEDIATE UC_RDMA_WRITE_ONLY_WITH_IMMEDIATE;
            [Aeth] after
                RC_RDMA_READ_RESPONSE_FIRST RC_RDMA_READ_RESPONSE_LAST RC_RDMA_READ_RESPONSE_ONLY
                XRC_RDMA_READ_RESPONSE_FIRST XRC_RDMA_READ_RESPONSE_LAST XRC_RDMA_READ_RESPONSE_ONLY
                RC_ACKNOWLEDGE XRC_ACKNOWLEDGE;
            [Aeth, AtomicAckEth] after RC_ATOMIC_ACKNOWLEDGE XRC_ATOMIC_ACKNOWLEDGE;
            [AtomicEth] after RC_COMPARE_SWAP RC_FETCH_ADD;
            [Ieth] after RC_SEND_LAST_WITH_INVALIDATE RC_SEND_ONLY_WITH_INVALIDATE;
            [Feth, Reth] after RC_FLUSH;

            [Rdeth, Deth] after
                RD_SEND_FIRST RD_SEND_MIDDLE RD_SEND_LAST RD_SEND_ONLY
                RD_RDMA_WRITE_MIDDLE RD_RDMA_WRITE_LAST;
            [Rdeth, Deth, ImmDt] after
                RD_SEND_LAST_WITH_IMMEDIATE RD_SEND_ONLY_WITH_IMMEDIATE RD_RDMA_WRITE_LAST_WITH_IMMEDIATE;
            [Rdeth, Deth, Reth] after RD_RDMA_WRITE_FIRST RD_RDMA_WRITE_ONLY RD_RDMA_READ_REQUEST;
            [Rdeth, Deth, Reth, ImmDt] after RD_RDMA_WRITE_ONLY_WITH_IMMEDIATE;
            [Rdeth, Deth, AtomicEth] after RD_COMPARE_SWAP RD_FETCH_ADD;
            [Rdeth] after RD_RDMA_READ_RESPONSE_MIDDLE;
            [Rdeth, Aeth] after
                RD_RDMA_READ_RESPONSE_FIRST RD_RDMA_READ_RESPONSE_LAST RD_RDMA_READ_RESPONSE_ONLY
                RD_ACKNOWLEDGE;
            [Rdeth, Aeth, AtomicAckEth] after RD_ATOMIC_ACKNOWLEDGE;

            [Deth] after UD_SEND_ONLY;
            [Deth, ImmDt] after UD_SEND_ONLY_WITH_IMMEDIATE;

            [Xrceth] after
                XRC_SEND_FIRST XRC_SEND_MIDDLE XRC_SEND_LAST XRC_SEND_ONLY
                XRC_RDMA_WRITE_MIDDLE XRC_RDMA_WRITE_LAST;
            [Xrceth, ImmDt] after
                XRC_SEND_LAST_WITH_IMMEDIATE XRC_SEND_ONLY_WITH_IMMEDIATE XRC_RDMA_WRITE_LAST_WITH_IMMEDIATE;
            [Xrceth, Reth] after XRC_RDMA_WRITE_FIRST XRC_RDMA_WRITE_ONLY XRC_RDMA_READ_REQUEST;
            [Xrceth, Reth, ImmDt] after XRC_RDMA_WRITE_ONLY_WITH_IMMEDIATE;
            [Xrceth, AtomicEth] after XRC_COMPARE_SWAP XRC_FETCH_ADD;
            [Xrceth, Ieth] after XRC_SEND_LAST_WITH_INVALIDATE XRC_SEND_ONLY_WITH_INVALIDATE;
        }
    }

    /// The bytes that the [extended headers](Self::extended_headers) take together, or `None` if they
    /// are not known.
    pub const fn extended_headers_size(self) -> Option<usize> {
        let Some(mut headers) = self.extended_headers() else {
            return None;
        };
        let mut size = 0;
        while let [header, rest @ ..] = headers {
            size += header.size();
            headers = rest;
        }
        Some(size)
    }
}
